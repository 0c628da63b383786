import * as v from "valibot";
import type { Memory } from "./battlefield";
import { position } from "./events";
import { type Json, qualify } from "./ids";
import type { Ruleset } from "./ruleset";

// A token's owner can write anything into its memory, so what the rules recall from there has a schema.

const journey = v.object({ id: v.string(), kept: v.record(v.string(), v.unknown()), stoppedAt: v.optional(position) });
/** Without a grid: by terrain, the part of a pace that has been travelled in it. */
const paces = v.record(v.string(), v.number());
/** By terrain, the turn in which it last acted. */
const acted = v.record(v.string(), v.string());
const inRound = v.object({ round: v.string(), terrains: v.array(v.string()) });
const entered = v.object({ ...inRound.entries, before: v.optional(inRound) });

/** What the rules keep between the stretches of a move. */
export type Journey = v.InferOutput<typeof journey>;

/** The terrains that a character has entered in one round, and in the one `before`, to which the tracker may go back. */
export type Entries = v.InferOutput<typeof entered>;

/** A token's memory under these rulesets. What other rulesets left there passes unchecked, since nothing reads it. */
export function memoryUnder(rulesets: readonly Ruleset[]): v.GenericSchema<Record<string, Json>, Memory> {
  const entries: v.ObjectEntries = { journey: v.optional(journey) };
  for (const { id, memory } of rulesets) {
    for (const [key, schema] of Object.entries({ entered, paces, acted, ...memory }))
      entries[qualify(id, key)] = v.optional(schema);
  }
  const anything = (memory: unknown) =>
    Object.fromEntries(Object.keys(memory as object).map((key) => [key, v.unknown()]));
  return v.lazy((memory) => v.object({ ...anything(memory), ...entries })) as v.GenericSchema<Record<string, Json>>;
}
