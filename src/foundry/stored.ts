import * as v from "valibot";
import type { Json } from "../rules/ids";
import { say, type Text } from "../rules/text";
import { MODULE } from "./module";
import { warnOnce } from "./words";

type Data = Readonly<Record<string, unknown>>;

/** Entry N takes data of version N + 1 to the next. They run when data is read, so opening a world writes nothing. */
const migrations: readonly ((data: Data) => Data)[] = [];

/** The version of everything that the module stores. */
export const VERSION = migrations.length + 1;

export const flagPath = (path: string): string => `flags.${MODULE}.${path}`;

export const asDocument = (document: object): Gaps.Document => document as Gaps.Document;

export function rawFlags(source: object): unknown {
  return (source as { flags?: Data }).flags?.[MODULE];
}

/** The module's flags on a document as they are stored, unchecked. */
export const flagsOf = (document: object): unknown => rawFlags(asDocument(document)._source);

/** Valibot takes an array for an object, and a write by key would then destroy it. */
export const isRecord = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const recordOf = <T>(entry: v.GenericSchema<unknown, T>) =>
  v.pipe(v.custom<Data>(isRecord), v.record(v.string(), entry));

export function reportDamage(owner: Text, place: string): undefined {
  warnOnce(say("error.damagedData", { owner, place }));
}

/**
 * Stored data in today's format. What is damaged, or comes from a newer version, gives `undefined` and a warning:
 * the caller leaves it as it is.
 */
export function readStored<T>(schema: v.GenericSchema<unknown, T>, raw: unknown, owner: Text): T | undefined {
  const { version = VERSION } = (raw ?? {}) as { version?: number };
  if (Array.isArray(raw)) return reportDamage(owner, MODULE);
  if (!Number.isInteger(version) || version < 1) return reportDamage(owner, "version");
  if (version > VERSION) {
    warnOnce(say("error.newerData", { owner, version }));
    return undefined;
  }
  const data = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), (raw ?? {}) as Data);
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : reportDamage(owner, v.getDotPath(parsed.issues[0]) ?? MODULE);
}

/** By schema and document: the flags when they were last read, and what they gave. */
const lastRead = new WeakMap<object, WeakMap<object, readonly [text: string, value: unknown]>>();

/** Flags are parsed again only when they have changed, so callers share the result and must not modify it. */
export function readFlags<T>(schema: v.GenericSchema<unknown, T>, document: { name: string | null }): T | undefined {
  const raw = flagsOf(document);
  const [text, known] = [JSON.stringify(raw ?? null), lastRead.get(schema) ?? new WeakMap()];
  const last = known.get(document) as [string, T] | undefined;
  if (last?.[0] === text) return last[1];
  const value = readStored(schema, raw, document.name ?? "");
  // A failure is not cached, since its warning may have been held back while the rules were suspended.
  if (value) lastRead.set(schema, known.set(document, [text, value]));
  return value;
}

/** For flags that only mark a document as the module's. */
export const markSchema = v.object({});

/** Foundry merges objects and splits dotted keys, so a value that has to be stored whole is stored as JSON text. */
export const jsonText = v.pipe(
  v.string(),
  v.parseJson(),
  v.transform((value) => value as Json),
);

export const memorySchema = v.optional(recordOf(jsonText), {});
