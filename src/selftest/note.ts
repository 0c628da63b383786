import * as v from "valibot";
import { MODULE } from "./scenarios/table";
import { put, valueOf } from "./settings.ts";

// What the self-test changes in the world is noted there first, so that it can be put back even after a reload.
// While there is a note, the module's rules leave the GM's own scenes alone.

export const NOTE = `${MODULE}.interlude`;

const values = v.record(v.string(), v.unknown());

const noteSchema = v.object({
  kind: v.literal("self-test"),
  version: v.literal(1),
  settings: values,
  /** The world settings that had never been set. */
  unset: v.array(v.string()),
  /** What a failed attempt left each setting at. Any other value is the GM's choice since. */
  left: v.optional(values),
  /** Where play stood. It is put back at the first attempt or never, since play goes on. */
  play: v.optional(
    v.object({
      active: v.nullable(v.string()),
      viewed: v.nullable(v.string()),
      encounters: v.array(v.string()),
      /** Only if the self-test may move it. */
      time: v.nullable(v.number()),
    }),
  ),
});

export type Note = Omit<v.InferOutput<typeof noteSchema>, "kind" | "version">;

export const hasNote = (): boolean => String(valueOf(NOTE)).startsWith('{"kind":"self-test"');

/** Nothing if there is none, or if it is damaged or from a newer release. */
export function readNote(): Note | undefined {
  try {
    return hasNote() ? v.parse(noteSchema, JSON.parse(String(valueOf(NOTE)))) : undefined;
  } catch {
    return undefined;
  }
}

export const textOf = (note: Note): string => JSON.stringify({ kind: "self-test", version: 1, ...note });

export async function writeNote(note: Note): Promise<void> {
  await put(NOTE, textOf(note));
  if (!hasNote()) throw new Error("the world's settings could not be noted");
}
