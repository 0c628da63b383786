import type { Character } from "../../rules/character";
import { assess, type Line, total } from "../../rules/checks";
import type { Values } from "../../rules/fields";
import { opponentOf, verdictOf } from "../../rulesets/exalted/clash";
import { checkOf, defensesOf } from "./check";
import { characterAt } from "./rules";
import type { TargetState, Session } from "./session";
import { type Form, isAttack, type Target } from "./shapes";

/** What our rules give for one modifier, and how much of that the roller has applied already. */
export interface Part {
  readonly lines: readonly Line[];
  readonly included: number;
}

/** The part of a modifier that the roller has not applied, and that the adapter has to add. */
export const unapplied = ({ lines, included }: Part): number =>
  lines.reduce((sum, { amount }) => sum + amount, -included);

const partOf = (lines: readonly Line[], modifier: string, included = 0): Part => ({
  lines: lines.filter((line) => line.modifier === modifier),
  included,
});

function linesOf(who: Character, fields: Values, target: string | null): readonly Line[] {
  return assess(who.play, { token: who.id, ruleset: "exalted", fields, target }).lines;
}

export function diceOf(form: Form, { token, actor, switches, share }: Session, target?: Target | null): Part {
  const who = characterAt(token);
  if (!who) return { lines: [], included: 0 };
  const included = share.dice + (share.targets[target?.id ?? ""]?.dice ?? 0);
  return partOf(linesOf(who, checkOf(actor, form, switches), null), "dice", included);
}

export interface AttackModifiers {
  readonly who: Character;
  readonly targetState: TargetState;
  readonly parts: Readonly<Record<"successes" | "parry" | "evasion" | "damage", Part>>;
  readonly crash: Line | undefined;
  readonly clash: "open" | ReturnType<typeof verdictOf>;
  /** The numbers that the attack is to meet. */
  readonly defense: number;
  readonly hardness: number;
}

function defenseOf({ rollData }: Target, { raised }: TargetState, parts: AttackModifiers["parts"]): number {
  const type = rollData.defenseType;
  if (type !== "parry" && type !== "evasion") return rollData.defense;
  // A Defense that was typed in is used as it is. If the roller raised a negative Defense to 0, the negative value is
  // used.
  const start = rollData.defense - rollData[type] === raised ? rollData[type] : rollData.defense;
  return Math.max(0, start + unapplied(parts[type]));
}

/**
 * The modifiers of an attack on one target; `undefined` for a token that the rules cannot read, or the attacker itself.
 */
export function modifiersAgainst(
  form: Form,
  session: Session,
  target: Target,
  who = characterAt(session.token),
): AttackModifiers | undefined {
  const targetState = session.targetStates.get(target.id);
  if (!isAttack(form) || !targetState || !who?.play.find(target.id) || who.id === target.id) return undefined;
  const fields = { ...checkOf(session.actor, form, session.switches), ...defensesOf(target.actor) };
  const [parry = [], evasion = []] = ["parry", "evasion"].map((defense) =>
    linesOf(who, { ...fields, defense }, target.id),
  );
  const defense = (lines: readonly Line[], type: "parry" | "evasion") => {
    // The system's Surprised status and Unexpected Attack option are the same -2.
    const surprise = form.unexpectedAttack
      ? total(
          lines.filter(({ source }) => source === "unexpected"),
          "defense",
        )
      : 0;
    return partOf(lines, "defense", (session.share.targets[target.id]?.[type] ?? 0) - targetState.onslaught + surprise);
  };
  // A gambit rolls Initiative and no damage. Impale is the system's charge, chosen by hand.
  const charge = form.attackType === "gambit" ? [] : (targetState.charge ?? parry);
  const impales = form.specialAttacksList?.some(({ id, added }) => id === "impale" && added);
  const parts = {
    successes: partOf(parry, "successes"),
    parry: defense(parry, "parry"),
    evasion: defense(evasion, "evasion"),
    damage: partOf(charge, "damage", impales ? total(charge, "damage") : 0),
  };
  const crash = parry.find(({ modifier }) => modifier === "hardness");
  const verdict = targetState.clashed && verdictOf(who)?.against === target.id ? verdictOf(who) : undefined;
  // The roller counts a tie as a hit, so the loser of one needs a success more.
  const clashDefense = verdict && Math.max(verdict.defense, verdict.won ? 0 : (form.diceRollTotal ?? 0) + 1);
  return {
    who,
    targetState,
    parts,
    crash,
    clash: opponentOf(who)?.id === target.id ? "open" : verdict,
    defense: clashDefense ?? defenseOf(target, targetState, parts),
    hardness: target.rollData.hardness + (crash ? crash.amount - targetState.hardness : 0),
  };
}

export function modifiersByTarget(
  form: Form,
  session: Session,
  who = characterAt(session.token),
): (AttackModifiers & { readonly target: Target })[] {
  return Object.values(form.targets).flatMap((target) => {
    const modifiers = modifiersAgainst(form, session, target, who);
    return modifiers ? [{ ...modifiers, target }] : [];
  });
}
