import * as v from "valibot";
import type { Json } from "../../rules/ids";
import { jsonText } from "../stored";

const [number, text] = [v.number(), v.string()];

/** What the engine keeps in a scene's memory, by the part of its key before any colon. */
const SHAPES: Readonly<Record<string, readonly v.GenericSchema[]>> = {
  time: [v.object({ offset: number }), v.object({ combat: text, seconds: number })],
  turn: [v.object({ round: number, acting: v.nullable(v.object({ combatant: text })), acted: v.array(text) })],
  switch: [v.object({ at: number })],
};

export function memorySchemaOf(key: string): v.GenericSchema<string, Json> {
  const shapes = SHAPES[key.split(":")[0] ?? ""];
  return v.pipe(
    jsonText,
    v.custom<Json>((value) => shapes?.some((shape) => v.safeParse(shape, value).success) ?? true),
  );
}
