import * as v from "valibot";
import type { Memory, Position } from "../../rules/battlefield";
import type { Note } from "../../rules/draft";
import { eventSchema, type GameEvent } from "../../rules/events";
import type { Answers, Choice } from "../../rules/questions";
import type { Result } from "../../rules/resolve";
import { BadInput, say } from "../../rules/text";
import { marked } from "../module";
import { asDocument, flagPath, rawFlags, readFlags, readStored } from "../stored";
import { asUpdate } from "./apply";
import type { Paths, Write } from "./writes";

const STATES = ["queued", "asking", "applying", "done", "undoing", "undone"] as const;

/** One event on its way through the writer, and afterwards its record. */
export interface Entry {
  /** The event's key: one that the ledger has is never played again. */
  readonly id: string;
  /** Entries of one group share a chat card and are undone together. */
  readonly group: string;
  /** Where it was made. In a copy of the scene it means nothing. */
  readonly scene: string;
  readonly order: number;
  readonly state: (typeof STATES)[number];
  readonly event: GameEvent;
  /** The user who caused it. */
  readonly by: string;
  readonly answers?: Answers;
  readonly question?: Choice & { readonly key: string };
  /** The name of its token, and whether that was hidden. */
  readonly subject?: { readonly name: string; readonly hidden: boolean };
  /** For a stretch of a move, where the whole move began and was headed. */
  readonly route?: Route;
  /** Whether there is anything in it to undo. */
  readonly changed?: boolean;
  readonly writes?: readonly Write[];
  /** What it changed in the scene's own memory, which is stored in the same write as the entry. */
  readonly memory?: { readonly before: Paths; readonly after: Paths };
  readonly notes?: readonly Note[];
  readonly result?: Result;
}

export interface Route {
  readonly origin: Position;
  readonly destination: Position;
}

const texts = v.optional(v.record(v.string(), v.string()), {});
const sceneSchema = v.object({ memory: texts, ledger: texts });
const entrySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    id: v.string(),
    group: v.string(),
    order: v.number(),
    state: v.picklist(STATES),
    event: eventSchema,
  }),
);
const anyJson = v.pipe(v.string(), v.parseJson());

/** Finished entries are kept for undo until there are more than this many, or their text is longer than this in all. */
const MOST_ENTRIES = 100;
const MOST_CHARACTERS = 1_000_000;

export const isOpen = ({ state }: Entry): boolean => state !== "done" && state !== "undone";

/**
 * A scene's record of events, and its memory, in the scene's flags. The writer stages changes here and reads them back
 * at once; they reach the server in one write, and an event that turns out to change nothing never does.
 */
export class Ledger {
  readonly #entries = new Map<string, Entry | null>();
  readonly #memory = new Map<string, unknown>();
  #parsed = new Map<string, { text: string; entry: Entry | undefined }>();

  constructor(readonly scene: Scene) {}

  /** Whether the scene's data is in a form that this version may write to. */
  get usable(): boolean {
    return readFlags(sceneSchema, this.scene) !== undefined;
  }

  #stored(): v.InferOutput<typeof sceneSchema> {
    const flags =
      rawFlags(asDocument(this.scene)._source) === undefined ? undefined : readFlags(sceneSchema, this.scene);
    return flags ?? { memory: {}, ledger: {} };
  }

  memory(): Memory {
    const all: Record<string, unknown> = this.#stored().memory;
    for (const [path, text] of this.#memory) all[path.slice(flagPath("memory.").length)] = text;
    const read = (text: unknown) => (text === null ? undefined : readStored(anyJson, text, this.scene.name));
    return Object.fromEntries(Object.entries(all).map(([key, text]) => [key, read(text)])) as Memory;
  }

  #storedEntries(): Map<string, { text: string; entry: Entry | undefined }> {
    const parse = (text: string) => ({
      text,
      entry: readStored(entrySchema, text, this.scene.name) as Entry | undefined,
    });
    const known = this.#parsed;
    const pairs = Object.entries(this.#stored().ledger).map(([id, text]) => {
      const parsed = known.get(id);
      return [id, parsed?.text === text ? parsed : parse(text)] as const;
    });
    return (this.#parsed = new Map(pairs));
  }

  /** Oldest first. */
  entries(): Entry[] {
    const stored = [...this.#storedEntries()].flatMap(([id, { entry }]) =>
      this.#entries.has(id) ? [] : (entry ?? []),
    );
    const staged = [...this.#entries.values()].filter((entry) => entry !== null);
    return [...stored.filter(({ scene }) => scene === this.scene.id), ...staged].sort((a, b) => a.order - b.order);
  }

  stage(entry: Entry): void {
    this.#entries.set(entry.id, entry);
  }

  drop(id: string): void {
    this.#entries.set(id, null);
  }

  stageMemory(paths: Paths): void {
    for (const [path, text] of Object.entries(paths)) this.#memory.set(path, text);
  }

  /** Forgets what is staged. */
  discard(): void {
    this.#entries.clear();
    this.#memory.clear();
  }

  /** Stores what is staged. If that fails it stays staged. */
  async flush(): Promise<void> {
    const stored = this.#storedEntries();
    for (const [id, entry] of this.#entries) if (entry === null && !stored.has(id)) this.#entries.delete(id);
    if (this.#entries.size + this.#memory.size === 0) return;
    if (!this.usable) throw new BadInput(say("error.unusableScene", { scene: this.scene.name }));
    const texts = new Map([...this.#entries].map(([id, entry]) => [id, entry && JSON.stringify(entry)]));
    for (const id of this.#outdated((each) => (texts.get(each) ?? stored.get(each)?.text ?? "").length))
      texts.set(id, null);
    const ledger = [...texts].map(([id, text]) => [flagPath(`ledger.${id}`), text] as const);
    await asDocument(this.scene).update(
      asUpdate(Object.fromEntries([...ledger, ...this.#memory])),
      marked({ written: true }),
    );
    this.discard();
  }

  /** Whole groups go, oldest first. The newest stays however large it is, and so does any that is still open. */
  #outdated(lengthOf: (id: string) => number): string[] {
    const entries = this.entries();
    const kept = new Set([entries.at(-1), ...entries.filter(isOpen)].map((entry) => entry?.group));
    const old = new Set<string>();
    let characters = 0;
    for (const [count, { id, group }] of entries.toReversed().entries()) {
      characters += lengthOf(id);
      if ((count >= MOST_ENTRIES || characters > MOST_CHARACTERS) && !kept.has(group)) old.add(group);
    }
    const copied = [...this.#parsed]
      .filter(([, { entry }]) => entry && entry.scene !== this.scene.id)
      .map(([id]) => id);
    return [...entries.filter(({ group }) => old.has(group)).map(({ id }) => id), ...copied];
  }
}

const ledgers = new WeakMap<Scene, Ledger>();

export function ledgerOf(scene: Scene): Ledger {
  const ledger = ledgers.get(scene) ?? new Ledger(scene);
  ledgers.set(scene, ledger);
  return ledger;
}
