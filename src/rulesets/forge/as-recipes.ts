import type { Translation } from "../../rules/recipes/copy";
import type { Outcome } from "../../rules/recipes/schema";
import { type Phrase, say } from "../../rules/text";
import { terrains } from "./terrains";

// What a recipe can say of each terrain's code, for the editor's copies. Only the editor loads this.

const contact = (...outcomes: Outcome[]) => ({ entry: outcomes, turnEnd: outcomes });
const stress = (dice: string): Outcome => ({ type: "value", value: "stress", dice });

const toll = (value: string, status: string) =>
  contact({ type: "toll", value, amount: 4, otherwise: [{ type: "status", status }] });

const minions = say("editor.lost.forge.minions");
const attacks = say("editor.lost.forge.attacks");

const rows: Readonly<Record<string, [Translation["parts"], ...Phrase[]] | undefined>> = {
  tangled: [{}, attacks],
  spiked: [
    { pace: [{ type: "value", value: "poise", dice: "1", lose: true }] },
    say("editor.lost.forge.pool"),
    minions,
  ],
  burning: [toll("poise", "burning"), minions, say("editor.lost.forge.spread")],
  wet: [{}, say("editor.lost.forge.water")],
  icy: [toll("poise", "unbalanced"), minions],
  goopy: [{}, say("editor.lost.forge.kneeling")],
  oily: [toll("poise", "unbalanced"), minions],
  corrosive: [contact(stress("1")), say("editor.lost.forge.kneeling")],
  blessed: [toll("focus", "blessed"), minions, attacks],
  cursed: [toll("focus", "cursed"), minions, attacks],
  lava: [contact({ type: "status", status: "burning" }, stress("5")), say("editor.lost.forge.engulfs")],
  "obscuring-cloud": [{}, say("editor.lost.forge.sight")],
  "toxic-cloud": [toll("focus", "choking"), minions],
};

export function translate(id: string): Translation {
  const { fall, fuel = false, slides = false } = terrains.find((terrain) => terrain.id === id) ?? {};
  const [parts, ...lost] = rows[id] ?? [{}];
  return { parts: { ...parts, fuel, slides }, lost: fall ? [say("editor.lost.forge.fall"), ...lost] : lost };
}
