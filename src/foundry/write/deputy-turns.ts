import type { Battlefield } from "../../rules/battlefield";
import type { Settled } from "../../rules/resolve";
import { say } from "../../rules/text";
import { TURN_CLOCK, type TurnClock } from "../../rules/turns";
import { notify } from "../words";
import { fallsToMe, hasBooks, isDeputable } from "./deputy";
import { type Entry, isTurn } from "../events/entry";
import { EventLog, logOf, sceneLedger } from "../events/log";

// A deputy follows the tracker on a turn clock of its own, and plays its user's turns. A GM's client later follows the
// same steps again, for the other turns.

/** All that a GM's client needs is kept until one returns, so with this many entries a deputy keeps no more. */
export const MOST_KEPT = 300;

const toldFull = new WeakSet<Scene>();

export function isFull(scene: Scene): boolean {
  const full = logOf(scene).entries().length >= MOST_KEPT;
  if (full && !toldFull.has(scene)) notify("warn", say("deputy.full"));
  toldFull[full ? "add" : "delete"](scene);
  return full;
}

const isAhead = (one: TurnClock, other: TurnClock): boolean =>
  (one.round - other.round || one.acted.length - other.acted.length) > 0;

/** A GM may have come, played on and gone again without having cleared this deputy's clock. */
export function withLatestClocks(scene: Scene, field: Battlefield): Battlefield {
  const later = Object.entries(sceneLedger(scene).memory()).filter(
    ([key, clock]) =>
      key.startsWith(TURN_CLOCK) && isAhead(clock as TurnClock, (field.memory[key] ?? clock) as TurnClock),
  );
  return { ...field, memory: { ...field.memory, ...Object.fromEntries(later) } };
}

/** What any client is known to have played: a GM's, or the deputy of another of a token's owners. */
function playedOn(scene: Scene): Entry[] {
  const others = game.users.filter((user) => !user.isSelf && hasBooks(user));
  return [
    ...sceneLedger(scene).entries(),
    ...logOf(scene).entries(),
    ...others.flatMap((user) =>
      new EventLog(scene, user).entries().filter(({ event }) => isDeputable(user, scene, event)),
    ),
  ];
}

/** A deputy's share of a step of the tracker. */
export function ownTurns(scene: Scene, outcome: Settled): Settled {
  if (isFull(scene)) return { ...outcome, changes: { characters: [], placements: [], memory: {} }, followUps: [] };
  const own = outcome.followUps.filter((followUp) => fallsToMe(scene, followUp));
  const first = !logOf(scene)
    .entries()
    .some(({ event }) => event.type === "tracker");
  if (first && own.length < outcome.followUps.length) notify("info", say("deputy.turnsWait"));
  const played = playedOn(scene);
  return { ...outcome, followUps: own.filter((followUp) => !played.some((entry) => isTurn(entry, followUp))) };
}
