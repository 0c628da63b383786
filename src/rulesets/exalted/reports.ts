import { listOf } from "../../rules/fields";
import type { Action } from "../../rules/ruleset";
import { noteAttack, addOnslaught, targetField, targetOf } from "./attacks";
import { enterRoll, opponentOf } from "./clash";
import { kindsField, refusalOfCheck } from "./refusals";
import { creditCrash } from "./shift";

// A game system's roller works out an attack itself, step by step. Its adapter reports each step with these actions.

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
  { id: "add-onslaught", fields: [targetField], perform: (who, args) => addOnslaught(who, targetOf(who, args)) },
  {
    id: "crashed-foe",
    fields: [targetField],
    // The attacker may have taken its Initiative, and left Crash, before the damage was applied.
    perform: (who, args) =>
      creditCrash(who, targetOf(who, args), who.recall("attacked") === "crashed" || who.has("crashed")),
  },
  {
    // Refused like the roll itself. A GM's override allows these kinds for the next try; empty `kinds` clears that.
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
