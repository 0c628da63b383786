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

/**
 * Stored data in today's format. What is damaged, or comes from a newer version, gives `undefined` and a warning:
 * the caller leaves it as it is.
 */
export function readStored<T>(schema: v.GenericSchema<unknown, T>, raw: unknown, owner: Text): T | undefined {
  const { version = VERSION } = (raw ?? {}) as { version?: unknown };
  if (typeof version === "number" && version > VERSION) {
    warnOnce(say("error.newerData", { owner, version }));
    return undefined;
  }
  const data = migrations.slice(Number(version) - 1).reduce((older, migrate) => migrate(older), (raw ?? {}) as Data);
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  warnOnce(say("error.damagedData", { owner, place: v.getDotPath(parsed.issues[0]) ?? MODULE }));
  return undefined;
}

export function readFlags<T>(schema: v.GenericSchema<unknown, T>, document: { name: string | null }): T | undefined {
  return readStored(schema, flagsOf(document), document.name ?? "");
}

/** Foundry merges objects and splits dotted keys, so a value that has to be stored whole is stored as JSON text. */
export const jsonText = v.pipe(
  v.string(),
  v.parseJson(),
  v.transform((value) => value as Json),
);

export const memorySchema = v.optional(v.record(v.string(), jsonText), {});
