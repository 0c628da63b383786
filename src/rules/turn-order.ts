import type { Play } from "./play";
import { say } from "./text";
import type { TurnClock } from "./turn-clock";

// Foundry's marker goes down the tracker, so a re-sort can carry a combatant past it in either direction.

/** The combatants above the marker that have not acted in this round. */
export function passedOver(play: Play, combat: string, { acting, acted }: TurnClock): string[] {
  const order = play.draft.field.turnOrder(combat);
  const marker = order.findIndex(({ id }) => id === acting?.combatant);
  return order.flatMap(({ id, defeated }, row) => (row < marker && !defeated && !acted.includes(id) ? [id] : []));
}

export function isBelow(play: Play, combat: string, lower: string, upper: string | undefined): boolean {
  const ids = play.draft.field.turnOrder(combat).map(({ id }) => id);
  return ids.indexOf(lower) > ids.indexOf(upper ?? "");
}

function namesOf(play: Play, combat: string, ids: readonly string[]): string {
  const listed = play.draft.field.turnOrder(combat).filter(({ id, defeated }) => ids.includes(id) && !defeated);
  return listed.map(({ name }) => name).join(", ");
}

/** After a re-sort: tells the GM of those whom the marker would now miss, and returns them. */
export function findDue(play: Play, combat: string, clock: TurnClock): string[] {
  const due = passedOver(play, combat, clock).filter((id) => !clock.skipped?.includes(id));
  if (due.some((id) => !clock.due?.includes(id)))
    play.note(say("note.turnDue", { names: namesOf(play, combat, due) }), true);
  return due;
}

/** The marker has come to a combatant for the second time in a round. */
export function noteRepeat(play: Play, combat: string, { acting, acted, skipped = [] }: TurnClock): void {
  const order = play.draft.field.turnOrder(combat);
  const name = order.find(({ id }) => id === acting?.combatant)?.name;
  const next = order.find(({ id, defeated }) => !defeated && !acted.includes(id) && !skipped.includes(id))?.name;
  if (name === undefined) return;
  play.note(next === undefined ? say("note.allActed", { name }) : say("note.hasActed", { name, next }), true);
}

/** A round has ended before the turns that were due in it. */
export function noteMissed(play: Play, combat: string, { round, due = [] }: TurnClock): void {
  const names = due.length ? namesOf(play, combat, due) : "";
  if (names) play.note(say("note.turnMissed", { names, round }), true);
}
