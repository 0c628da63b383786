import type { Character } from "../../rules/character";
import { type Check, type Line, total } from "../../rules/checks";
import { type Values, listOf } from "../../rules/fields";
import type { Json } from "../../rules/ids";
import { say } from "../../rules/text";
import { isCharging, mayEvadeOnRide } from "./riding";

const SPECIALTIES = { blinded: "while-blind", deafened: "while-deaf", crippled: "while-crippled" };

const skillNamed = (text: Json | undefined): string => (typeof text === "string" ? text.trim().toLowerCase() : "");

/** Whether the character has the status, and no specialty that cancels it for this skill. */
function suffers(who: Character, status: keyof typeof SPECIALTIES, skill: string): boolean {
  const specialty = `${who.play.scope}:${SPECIALTIES[status]}:${skill}`;
  return who.has(status) && ![...who.draft.sheet.traits].some((trait) => trait.toLowerCase() === specialty);
}

export const limps = (who: Character): boolean => who.has("crippled") && who.is("missing-leg") && !who.has("mounted");

const hasReach = (who: Character): boolean => who.has("reach") || who.has("mounted");

const isCramped = (who: Character): boolean =>
  who.has("clinched") || who.isIn("close-quarters") || who.play.switch("close-quarters") === true;

export const isAttack = (fields: Values): boolean => listOf(fields.kinds).includes("attack");

/** A modifier's source is also the language key of its reason. Modifiers of 0 are left out. */
function linesOf(modifier: string, rows: Readonly<Record<string, number | false>>) {
  return Object.entries(rows).flatMap(([source, amount]): Line[] =>
    amount ? [{ modifier, amount, source, reason: say(`exalted.reason.${source}`) }] : [],
  );
}

function reach(who: Character, other: Character, { range }: Values) {
  const applies = range === "close" && hasReach(who) && !hasReach(other);
  const cramped = applies && isCramped(who);
  return { reach: applies && !cramped && 1, cramped: cramped && -1 };
}

function dice({ roller, fields }: Check): Line[] {
  const [skill, attack] = [skillNamed(fields.skill), isAttack(fields)];
  const movement = listOf(fields.kinds).includes("movement");
  const uses = [...listOf(fields.uses), ...(attack ? ["sight"] : [])];
  const without = (sense: string) => (uses.includes(`only-${sense}`) ? -5 : uses.includes(sense) && -3);
  const crippled = suffers(roller, "crippled", skill);
  return linesOf("dice", {
    blinded: suffers(roller, "blinded", skill) && without("sight"),
    deafened: suffers(roller, "deafened", skill) && without("hearing"),
    crippled: crippled && uses.includes("limb") && -3,
    limping: crippled && !uses.includes("limb") && movement && limps(roller) && -3,
    prone: roller.has("prone") && attack && -3,
    clinched: roller.has("clinched") && attack && -1,
    "clinched-dodge": roller.has("clinched") && skill === "dodge" && -2,
    "mount-speed": roller.has("mounted") && movement && roller.value("mount-speed"),
  });
}

/** The penalty that impaired senses give to a Defense that uses this skill. */
function senses(target: Character, skill: string, { range, unseen }: Values): Line[] {
  return linesOf("defense", {
    "blinded-target": suffers(target, "blinded", skill) && range === "ranged" && -2,
    unexpected: suffers(target, "deafened", skill) && (unseen === true || target.has("blinded")) && -2,
  });
}

function defense(roller: Character, target: Character, fields: Values): Line[] {
  const evades = fields.defense === "evasion";
  const usual = senses(target, evades ? "dodge" : skillNamed(fields["parry-skill"]) || "melee", fields);
  const gain = linesOf("defense", { ride: Number(fields["ride-gain"] ?? 0) });
  const riding = evades && mayEvadeOnRide(target) ? [...senses(target, "ride", fields), ...gain] : usual;
  const lines = [
    ...linesOf("defense", {
      onslaught: -target.value("onslaught"),
      "prone-target": target.has("prone") && (evades ? -2 : -1),
      "clinched-target": target.has("clinched") && -2,
      ...reach(target, roller, fields),
    }),
    ...(total(riding, "defense") > total(usual, "defense") ? riding : usual),
  ];
  const left = typeof fields.rating === "number" ? fields.rating + total(lines, "defense") : 0;
  return [...lines, ...linesOf("defense", { floor: left < 0 && -left })];
}

export function modifiersOf(check: Check): Line[] {
  const { roller, target, fields } = check;
  if (!isAttack(fields) || !target) return dice(check);
  const decisive = fields.type === "decisive";
  const amount = target.value("crash-hardness");
  const hardness = { modifier: "hardness", amount, source: "crashed", reason: say("exalted.reason.crashed") };
  return [
    ...dice(check),
    ...linesOf("successes", reach(roller, target, fields)),
    ...defense(roller, target, fields),
    ...linesOf("damage", { charge: isCharging(roller, target) && (decisive ? 3 : 5) }),
    ...(decisive && target.has("crashed") ? [hardness] : []),
  ];
}
