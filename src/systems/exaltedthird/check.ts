import type { Values } from "../../rules/fields";
import { type Form, isAttack } from "./shapes";
import { dataAt } from "./sheet";

// A roll in the system's roller, as a check of our rules.

/** NPCs roll pools, not abilities. */
const SKILLS: Readonly<Record<string, string | undefined>> = {
  rush: "athletics",
  disengage: "dodge",
  joinbattle: "awareness",
  grapple: "brawl",
};

export const abilityOf = (actor: Actor, ability: string): number =>
  Number(dataAt(actor, `system.abilities.${ability}.value`));

/** A martial art or craft is an item of its own, and a specialty may name either it or its family. */
function skillNamed(actor: Actor, ability: string): string {
  const item = actor.items.get(ability);
  if (!item || actor.items.some((other) => dataAt(other, "system.ability") === ability)) return ability;
  const family = dataAt(item, "system.abilitytype");
  return family === "martialart" ? "martialarts" : family === "craft" ? family : ability;
}

function skillOf(actor: Actor, form: Form): string {
  if ((actor.type as string) === "character") return skillNamed(actor, form.ability ?? "");
  if (isAttack(form)) return form.weapon?.ability ?? "";
  return SKILLS[form.rollType] ?? SKILLS[form.pool ?? ""] ?? form.pool ?? "";
}

/** A Charm that is running already is not being used now. */
export const isPerilous = (charm: object): boolean =>
  /\bperilous\b/i.test(String(dataAt(charm, "system.keywords"))) && dataAt(charm, "system.active") !== true;

export const isMovement = ({ rollType, pool }: Form): boolean =>
  rollType === "rush" || rollType === "disengage" || (rollType === "ability" && pool === "movement");

/** What the roller cannot know, so that the user says it. */
const SWITCHES = {
  uses: ["sight", "only-sight", "hearing", "only-hearing", "limb"],
  kinds: ["movement", "read"],
};

export function checkOf(actor: Actor, form: Form, switches: ReadonlySet<string>) {
  const kinds = [
    ...SWITCHES.kinds.filter((id) => switches.has(id)),
    ...(isAttack(form) ? ["attack"] : []),
    ...(form.isFlurry ? ["flurry"] : []),
    ...(form.addedCharms.some(isPerilous) ? ["perilous"] : []),
  ];
  return {
    skill: skillOf(actor, form),
    kinds,
    uses: SWITCHES.uses.filter((id) => switches.has(id)),
    range: form.range === "close" ? "close" : "ranged",
    // A gambit is a decisive attack.
    type: form.attackType === "withering" ? "withering" : "decisive",
    unseen: switches.has("unseen"),
  };
}

/** What the target's Defenses rest on. Evasion is half of Dexterity and Dodge, rounded up. */
export function defensesOf(target: Actor): Values {
  const parry = dataAt(target, "system.settings.staticcapsettings.parry.ability");
  const dexterity = Number(dataAt(target, "system.attributes.dexterity.value"));
  const evasion = (ability: string) => Math.ceil((dexterity + abilityOf(target, ability)) / 2);
  return {
    "parry-skill": typeof parry === "string" ? skillNamed(target, parry) : undefined,
    "ride-gain": evasion("ride") - evasion("dodge") || 0,
  };
}
