import type { Character } from "../../rules/character";
import type { Field, Values } from "../../rules/fields";
import type { Action } from "../../rules/ruleset";
import { BadInput, say, type Text } from "../../rules/text";
import { spendCharge } from "./riding";
import { wither } from "./shift";

export const targetField: Field = { id: "target", type: "token" };
export const damageField: Field = { id: "damage", type: "number", min: 0 };

export function targetOf(who: Character, { target }: Values): Character {
  if (typeof target !== "string" || !target || target === who.id)
    throw new BadInput(say("exalted.error.target", { name: who.state.name }));
  return who.play.character(target);
}

/** Why neither of two characters hits the other yet. Clashed that was set by hand names no opponent. */
export function unsettledClash(a: Character, b: Character): Text | undefined {
  const faces = (who: Character, { id }: Character) =>
    who.has("clashed") && (who.status("clashed")?.against ?? id) === id;
  return faces(a, b) && faces(b, a) ? a.says("exalted.refusal.unsettled", { other: b.state.name }) : undefined;
}

/** A GM who overrides that refusal has decided the clash. */
export function dropClash(a: Character, b: Character): void {
  if (unsettledClash(a, b)) for (const who of [a, b]) who.lose("clashed");
}

export function noteAttack(attacker: Character, target: Character | undefined): void {
  attacker.remember("attacked", attacker.has("crashed") ? "crashed" : "standing");
  if (target) spendCharge(attacker, target);
}

export function addOnslaught(attacker: Character, target: Character): void {
  attacker.play.because(attacker.says("exalted.cause.attack"), () => target.add("onslaught", 1));
}

/** What follows from any attack, hit or miss. */
export function countAttack(attacker: Character, target: Character | undefined): void {
  noteAttack(attacker, target);
  if (target) addOnslaught(attacker, target);
}

/** Applies the damage of a hit whose attack has been counted already, as in a clash. */
export const dealWithering: Action = {
  id: "wither",
  fields: [targetField, damageField],
  refusal(who, { target }) {
    const other = typeof target === "string" && target !== who.id && who.play.find(target);
    return other ? unsettledClash(who, other) : undefined;
  },
  perform(who, args) {
    if (typeof args.damage !== "number") throw new BadInput(say("exalted.error.damage"));
    const target = targetOf(who, args);
    dropClash(who, target);
    wither(who, target, args.damage);
  },
};
