import type { GameEvent } from "../../rules/events";
import { isGmsAgain, mayAnswer } from "../write/deputy";
import { type Entry, isOpen, tokenOf } from "../events/entry";
import { logOf } from "../events/log";

/** A token's own moves and turns keep their order, so they wait behind its open question. */
const waitsItsTurn = ({ type }: GameEvent): boolean => type === "move" || type === "turn-start" || type === "turn-end";

/** The entry that the writer has to deal with next, if any can go on. */
export function nextDue(scene: Scene): Entry | undefined {
  const entries = logOf(scene).entries();
  const open = entries.filter((entry) => isOpen(entry) && !isGmsAgain(entry.event));
  const unfinished =
    open.findLast(({ state }) => state === "undoing") ?? open.find(({ state }) => state === "applying");
  if (unfinished) return unfinished;

  // The steps of the tracker that deputies stored are followed one by one, each when all that came of the last is over.
  const steps = entries.filter(({ deputed, event }) => deputed && event.type === "tracker");
  const groups = new Set(steps.map(({ group }) => group));
  const isFollowUp = ({ deputed, group }: Entry) => !deputed && groups.has(group);
  const behind = steps.some(isOpen) && open.some(isFollowUp);

  const held = new Set<string | undefined>();
  const due = open.filter(({ state, event, question }) => {
    if (event.type === "tracker") return !behind;
    if (!waitsItsTurn(event)) return state === "queued";
    if (state === "queued") return !held.has(tokenOf(event));
    // What a deputy has to leave for a GM does not keep its token from play until then.
    if (question && mayAnswer(game.user, scene, question)) held.add(tokenOf(event));
    return false;
  });
  return due.find(isFollowUp) ?? due[0];
}
