import { listOf } from "../../rules/fields";
import type { Action } from "../../rules/ruleset";
import { noteAttack, press, targetField, targetOf } from "./attacks";
import { enterRoll, opponentOf } from "./clash";
import { kindsField, refusalOfCheck } from "./refusals";
import { creditCrash } from "./shift";

// A game system's roller does an attack's sums itself, and step by step. These are how its adapter reports each step.

const steps: readonly Action[] = [
  {
    id: "rolled-attack",
    fields: [targetField, { id: "successes", type: "number", initial: 0 }],
    perform(who, args) {
      const target = args.target === undefined ? undefined : targetOf(who, args);
      if (target && opponentOf(who)?.id === target.id) enterRoll(who, target, Number(args.successes));
      else noteAttack(who, target);
    },
  },
  { id: "add-onslaught", fields: [targetField], perform: (who, args) => press(who, targetOf(who, args)) },
  {
    id: "crashed-foe",
    fields: [targetField],
    // The attacker may have taken its Initiative, and left Crash, before the damage was applied.
    perform: (who, args) =>
      creditCrash(who, targetOf(who, args), who.recall("attacked") === "crashed" || who.has("crashed")),
  },
  {
    // Refused like the roll itself, so that a GM's override leaves a pass for the next try. No kinds use it up.
    id: "go-ahead",
    fields: [kindsField],
    refusal: (who, { kinds }) => refusalOfCheck(who, listOf(kinds)),
    perform(who, { kinds }) {
      const allowed = listOf(kinds);
      who.remember("allowed", allowed.length ? allowed : undefined);
      if (allowed.length) who.note("exalted.note.allowed");
    },
  },
];

export const reports = steps.map((action): Action => ({ ...action, shown: () => false }));
