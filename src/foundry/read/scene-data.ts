import * as v from "valibot";
import type { Memory } from "../../rules/battlefield";
import type { Json } from "../../rules/ids";
import { flagsOf, isRecord, jsonText, readStored } from "../stored";

// A scene's flags hold its memory and its log, each as a record of JSON texts.

const texts = v.optional(v.custom<Readonly<Record<string, unknown>>>(isRecord), {});
const flagsSchema = v.object({ memory: texts, ledger: texts });

/** `undefined` if the flags are damaged or from a newer version. Nothing may then be written to them. */
export const sceneFlags = (scene: Scene) => readStored(flagsSchema, flagsOf(scene), scene.name);

/** By scene and path: the text that was last parsed, and its value. */
const parsed = new WeakMap<Scene, Record<string, Map<string, { text: unknown; value: unknown }>>>();

/** Each text is checked alone, so that a damaged one does not take the rest with it, and again only when it changes. */
export function sceneData<T>(
  scene: Scene,
  part: "memory" | "ledger",
  schemaOf: (key: string) => v.GenericSchema<string, T>,
): Map<string, T> {
  const parts = parsed.get(scene) ?? {};
  const earlier = parts[part];
  const current = Object.entries(sceneFlags(scene)?.[part] ?? {}).map(([key, text]) => {
    const known = earlier?.get(key);
    const same = known !== undefined && known.text === text;
    return [key, same ? known : { text, value: readStored(schemaOf(key), text, scene.name) }] as const;
  });
  parsed.set(scene, { ...parts, [part]: new Map(current) });
  return new Map(current.flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value as T]])));
}

const [number, text] = [v.number(), v.string()];

const [count, ids] = [v.optional(number), v.optional(v.array(text))];
const round = v.object({ acted: v.array(text), due: ids, seconds: count, visit: count });
const turn = v.object({ round: number, acting: v.nullable(v.object({ combatant: text })) });

/** What the engine keeps in a scene's memory, by the part of its key before any colon. */
const SHAPES: Readonly<Record<string, readonly v.GenericSchema[]>> = {
  time: [v.object({ offset: number }), v.object({ combat: text, seconds: number })],
  turn: [
    v.object({ ...turn.entries, ...round.entries, fight: count, rewinds: count, skipped: ids, left: v.optional(turn) }),
  ],
  round: [round],
  played: [v.record(text, v.boolean())],
  stopped: [number],
  switch: [v.object({ at: number })],
};

function memorySchemaOf(key: string): v.GenericSchema<string, Json> {
  const shapes = SHAPES[key.split(":")[0] ?? ""];
  return v.pipe(
    jsonText,
    v.custom<Json>((value) => shapes?.some((shape) => v.is(shape, value)) ?? true),
  );
}

export const storedMemory = (scene: Scene): Memory => Object.fromEntries(sceneData(scene, "memory", memorySchemaOf));
