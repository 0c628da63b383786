import type { Battlefield } from "./battlefield";
import type { EventOf } from "./events";
import { refusalOf, stepsOf } from "./movement";
import { resolve, survey } from "./resolve";
import type { Text } from "./text";

/** What the mover's client has to arrange before a move, since only it can pause or stop one. */
export interface Forecast {
  readonly refused?: Text;
  /** How many of the steps can be taken at most. */
  readonly length: number;
  /** After how many steps the token may have to wait or stop. 0 is before it sets out. */
  readonly halts: readonly number[];
}

export function forecast(move: EventOf<"move">, field: Battlefield): Forecast {
  const who = survey(field, move).character(move.token);
  const steps = stepsOf(who, move.from, move.steps);
  const { length } = steps;
  const refused = move.override ? undefined : refusalOf(who, "move", steps);
  if (refused !== undefined) return { refused, length: 0, halts: [] };

  const outcome = resolve(move, field);
  if (outcome.kind === "refused") return { refused: outcome.reason, length: 0, halts: [] };
  const reached = Number(outcome.result.reached);
  if (outcome.kind === "settled") return { length: outcome.result.stopped ? reached : length, halts: [] };

  // Past the first question nothing is known, so any step in terrain, or next to a step into it, may halt.
  const halts = [reached];
  for (let taken = reached + 1; taken < length; taken++) {
    if (steps[taken - 1]?.entered.length || steps[taken]?.entered.length) halts.push(taken);
  }
  return { length, halts: halts.filter((taken) => taken < length) };
}
