import type { Character } from "../../rules/character";
import type { Field } from "../../rules/fields";
import { heldBy } from "../../rules/refusals";
import type { Text } from "../../rules/text";

export const kindsField: Field = {
  id: "kinds",
  type: "choices",
  choices: ["attack", "movement", "flurry", "perilous", "read"],
};

/** Why the character can neither move nor make a movement roll. */
export function immobility(who: Character): Text | undefined {
  if (who.has("prone")) return heldBy(who, "prone");
  return who.has("clinched") && !who.is("dragging") ? who.says("exalted.refusal.clinched") : undefined;
}

export function refusalOfCheck(who: Character, kinds: readonly string[]): Text | undefined {
  if (kinds.includes("perilous") && who.has("crashed")) return who.says("exalted.refusal.perilous");
  if (kinds.includes("read") && who.has("blinded")) return who.says("exalted.refusal.read");
  if (kinds.includes("flurry") && who.has("clinched")) return who.says("exalted.refusal.flurry");
  return kinds.includes("movement") ? immobility(who) : undefined;
}
