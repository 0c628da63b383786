import type { Character } from "../../rules/character";
import { listOf } from "../../rules/fields";
import { lacking } from "../../rules/refusals";
import type { Action, Status } from "../../rules/ruleset";
import { say } from "../../rules/text";
import { addInitiative } from "./crash";

const FOR_A_HIT = 1;
const FOR_A_CRASH = 5;

const crashersOf = (who: Character): readonly string[] => listOf(who.recall("crashed-by"));

/** Records who Crashed the victim. The attacker Shifts if that victim had Crashed the attacker before. */
export function creditCrash(attacker: Character, victim: Character, attackerWasCrashed: boolean): void {
  victim.remember("crashed-by", [...new Set([...crashersOf(victim), attacker.id])]);
  const others = crashersOf(attacker).filter((id) => id !== victim.id);
  if (others.length === crashersOf(attacker).length) return;
  if (attacker.play.setting("shift-needs-crash") && !attackerWasCrashed) return;
  attacker.remember("crashed-by", others);
  if (!attacker.gain("shifted")) shiftAgain(attacker);
}

export function wither(attacker: Character, target: Character, damage: number): void {
  const { play } = attacker;
  const [attackerWasCrashed, targetWasCrashed] = [attacker.has("crashed"), target.has("crashed")];
  play.because(say("exalted.cause.withering", { damage }), () => {
    addInitiative(target, -damage);
    addInitiative(attacker, damage + FOR_A_HIT);
  });
  if (targetWasCrashed || !target.has("crashed")) return;
  play.because(target.says("exalted.cause.break"), () => {
    addInitiative(attacker, FOR_A_CRASH);
    creditCrash(attacker, target, attackerWasCrashed);
  });
}

// The roll is an event of its own, so that the hit and the status stand while the owner is asked.
function callForRoll({ play, id: token }: Character, override: boolean): void {
  if (!play.draft.quiet) play.later({ type: "act", token, action: play.id("join-battle"), args: {}, override });
}

/** A second Shift earns its own roll. It overrides the refusal, since the first roll will have ended Shifted. */
const shiftAgain = (who: Character): void => callForRoll(who, true);

export const shifted: Status = { id: "shifted", icon: "upgrade", gained: (who) => callForRoll(who, false) };

export const joinBattle: Action = {
  id: "join-battle",
  shown: (who) => who.has("shifted"),
  refusal: (who) => lacking(who, "shifted"),
  perform(who) {
    const prompt = who.says("exalted.ask.joinBattle");
    const successes = who.ask({ topic: "join-battle", prompt, options: [], fallback: 0 });
    addInitiative(who, Number(successes));
    who.lose("shifted");
  },
};
