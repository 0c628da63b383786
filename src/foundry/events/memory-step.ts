import type { Memory } from "../../rules/battlefield";
import type { GameEvent } from "../../rules/events";
import { type Json, same } from "../../rules/ids";
import { markApplied, PLAYED, TURN_CLOCK, type TurnClock } from "../../rules/turn-clock";

/** By key; `null` is absent. */
export type MemoryChange = Readonly<Record<string, Json>>;

/** What an event changed in a scene's memory. */
export interface MemoryStep {
  readonly before: MemoryChange;
  readonly after: MemoryChange;
  /** A turn clock's `acted` grows all round, so both sides leave out this many that they have in common, by key. */
  readonly shared?: Readonly<Record<string, number>>;
}

const actedIn = (clock: Json | undefined) => (clock as TurnClock | null | undefined)?.acted ?? [];
const withActed = (clock: Json | undefined, acted: readonly string[]): Json => ({ ...(clock as TurnClock), acted });
const shortened = (value: Json | undefined, count = 0) =>
  value && count ? withActed(value, actedIn(value).slice(count)) : (value ?? null);

export function stepOf(memory: Memory, change: MemoryChange): MemoryStep {
  const [before, after]: [Record<string, Json>, Record<string, Json>] = [{}, {}];
  let shared: MemoryStep["shared"];
  for (const [key, value] of Object.entries(change)) {
    const [earlier, later] = [key.startsWith(TURN_CLOCK) ? actedIn(memory[key]) : [], actedIn(value)];
    const count = earlier.every((id, index) => id === later[index]) ? earlier.length : 0;
    if (count) shared = { ...shared, [key]: count };
    before[key] = shortened(memory[key], count);
    after[key] = shortened(value, count);
  }
  return { before, after, ...(shared && { shared }) };
}

/** The change that takes a step back; none if what it touched has changed since. */
export function stepBack(memory: Memory, { before, after, shared = {} }: MemoryStep): MemoryChange {
  if (!Object.entries(after).every(([key, value]) => same(shortened(memory[key], shared[key]), value))) return {};
  const whole = (key: string, value: Json) =>
    shared[key] ? withActed(value, actedIn(memory[key]).slice(0, shared[key])) : value;
  return Object.fromEntries(Object.entries(before).map(([key, value]) => [key, whole(key, value)]));
}

const withoutMarks = (change: MemoryChange): MemoryChange =>
  Object.fromEntries(Object.entries(change).filter(([key]) => !key.startsWith(PLAYED)));

/** The change that takes an event back. A turn is marked as undone whatever later turns have marked since. */
export function takeBack(memory: Memory, event: GameEvent, step: MemoryStep = { before: {}, after: {} }): MemoryChange {
  if (event.type === "tracker") return stepBack(memory, step);
  const own = { ...step, before: withoutMarks(step.before), after: withoutMarks(step.after) };
  return { ...stepBack(memory, own), ...markApplied(memory, event, false) };
}
