import type { Character } from "../../rules/character";
import { lacking } from "../../rules/refusals";
import type { Action, Status } from "../../rules/ruleset";
import { statusName } from "../../rules/statuses";
import { BadInput, say } from "../../rules/text";
import { hasActed } from "../../rules/turns";
import { countAttack, targetField, targetOf } from "./attacks";
import { addInitiative } from "./crash";

const INITIATIVE_LOST = 3;

type Rolls = Readonly<Record<string, number | undefined>>;

/** How a character's latest clash came out. `defense` is the opponent's roll. */
type Verdict = Readonly<{ against: string; defense: number; won: boolean }>;

export const verdictOf = (who: Character) => who.recall("clash") as Verdict | undefined;

/** The other side of the character's clash. There is none if Clashed was set by hand. */
export function opponentOf(who: Character): Character | undefined {
  const id = who.status("clashed")?.against;
  return typeof id === "string" ? who.play.find(id) : undefined;
}

function startClash(a: Character, b: Character): void {
  const join = (who: Character, { id: against }: Character) => {
    if (!who.gain("clashed", { against })) who.updateStatus("clashed", { against });
    who.remember("clash", undefined);
    addInitiative(who, -INITIATIVE_LOST);
  };
  join(a, b);
  join(b, a);
}

export function mayClash(attacker: Character, target: Character): boolean {
  const initiative = target.read("initiative");
  const { combat } = target.state;
  const sameTick = combat !== null && combat === attacker.state.combat && initiative === attacker.read("initiative");
  return sameTick && initiative !== null && !hasActed(target) && !opponentOf(attacker) && !opponentOf(target);
}

function winnerOf(a: Character, b: Character, lead: number): Character {
  if (lead !== 0) return lead > 0 ? a : b;
  if (a.is("player") !== b.is("player")) return a.is("player") ? a : b;
  const named = a.ask({
    topic: "tied-clash",
    to: "gm",
    prompt: a.says("exalted.ask.tie", { other: b.state.name }),
    options: [a, b].map(({ id, state }) => ({ id, label: state.name })),
    fallback: a.id,
  });
  return named === a.id ? a : b;
}

function settle(a: Character, b: Character, aRolled: number, bRolled: number): void {
  const winner = winnerOf(a, b, aRolled - bRolled);
  a.play.draft.result.winner = winner.id;
  a.note("exalted.note.clashRoll", { successes: aRolled });
  b.note("exalted.note.clashRoll", { successes: bRolled });
  winner.note("exalted.note.wonClash");
  const leave = (who: Character, other: Character, defense: number) => {
    countAttack(who, other);
    who.remember("clash", { against: other.id, defense, won: who === winner } satisfies Verdict);
  };
  leave(a, b, bRolled);
  leave(b, a, aRolled);
  a.lose("clashed");
  b.lose("clashed");
}

/** Keeps the first of the two rolls, and settles the clash on the second. */
export function enterRoll(who: Character, other: Character, successes: number): void {
  const theirs = other.status("clashed")?.rolled;
  if (typeof theirs === "number") settle(who, other, successes, theirs);
  else who.updateStatus("clashed", { rolled: successes });
}

export const clashed: Status = {
  id: "clashed",
  icon: "sword-clash",
  // When one side leaves the clash, so does the other.
  lost(who) {
    for (const other of who.play.characters()) if (other.status("clashed")?.against === who.id) other.lose("clashed");
  },
};

export const declareAttack: Action = {
  id: "declare-attack",
  // The check's own form has the button for it.
  shown: () => false,
  fields: [targetField],
  perform(who, args) {
    const target = targetOf(who, args);
    who.note("exalted.note.declared", { target: target.state.name });
    if (!mayClash(who, target)) return;
    const answer = target.ask({
      topic: "clash",
      prompt: target.says("exalted.ask.clash", { attacker: who.state.name, initiative: who.value("initiative") }),
      options: [
        { id: "clash", label: say("exalted.answer.clash") },
        { id: "defend", label: say("exalted.answer.defend") },
      ],
      fallback: "defend",
    });
    if (answer === "clash") who.play.because(statusName(who, "clashed"), () => startClash(who, target));
  },
};

export const clash: Action = {
  id: "clash",
  shown: (who) => !opponentOf(who),
  fields: [targetField],
  refusal(who, { target }) {
    const pair = [who, typeof target === "string" ? who.play.find(target) : undefined];
    return pair.find((each) => each && opponentOf(each))?.says("exalted.refusal.clashing");
  },
  perform: (who, args) => startClash(who, targetOf(who, args)),
};

export const settleClash: Action = {
  id: "settle-clash",
  fields: [{ id: "rolls", type: "numbers", by: "token" }],
  shown: (who) => who.has("clashed"),
  prefill(who) {
    const named = opponentOf(who);
    const unpaired = () =>
      who.play.characters().find((other) => other.id !== who.id && other.has("clashed") && !opponentOf(other));
    const pair = [who, named ?? unpaired() ?? who];
    return { rolls: Object.fromEntries(pair.map((each) => [each.id, each.status("clashed")?.rolled ?? 0])) };
  },
  refusal: (who) => lacking(who, "clashed"),
  perform(who, args) {
    const rolls = (args.rolls ?? {}) as Rolls;
    const other = opponentOf(who) ?? who.play.find(Object.keys(rolls).find((id) => id !== who.id) ?? "");
    const [own, theirs] = [rolls[who.id], rolls[other?.id ?? ""]];
    if (!other || own === undefined || theirs === undefined)
      throw new BadInput(say("exalted.error.rolls", { name: who.state.name }));
    settle(who, other, own, theirs);
  },
};
