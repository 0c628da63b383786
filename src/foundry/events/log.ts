import * as v from "valibot";
import type { Memory } from "../../rules/battlefield";
import type { Json } from "../../rules/ids";
import { BadInput, say } from "../../rules/text";
import { ourOptions } from "../module";
import { asDocument, flagPath, flagsOf, isRecord, readStored } from "../stored";
import { asUpdate, vetoed } from "../write/apply";
import { booksOf, hasBooks } from "../write/deputy";
import { type Entry, entrySchema, isOpen } from "./entry";
import { memorySchemaOf } from "../write/memory";
import type { MemoryChange } from "../write/memory-step";
import { holds, valueAt } from "../write/writes";

// Checked text by text as each is read, so that one damaged entry does not take the rest with it.
const texts = v.optional(v.custom<Readonly<Record<string, unknown>>>(isRecord), {});
const bookSchema = v.object({ memory: texts, ledger: texts });

/** Finished entries are kept for undo until there are more than this many, or their text is longer than this in all. */
const MOST_ENTRIES = 100;
const MOST_CHARACTERS = 1_000_000;

/** Parses stored texts, each only when it has changed. */
function parser<T>(
  parse: (text: unknown, key: string) => T | undefined,
): (stored: Readonly<Record<string, unknown>>) => Map<string, T> {
  const known = new Map<string, { text: unknown; value: T | undefined }>();
  return (stored) => {
    const values = new Map<string, T>();
    for (const key of known.keys()) if (!(key in stored)) known.delete(key);
    for (const key in stored) {
      const [text, earlier] = [stored[key], known.get(key)];
      const parsed = earlier && earlier.text === text ? earlier : { text, value: parse(text, key) };
      known.set(key, parsed);
      if (parsed.value !== undefined) values.set(key, parsed.value);
    }
    return values;
  };
}

/**
 * A scene's record of events, and its memory. The writer stages changes here and reads them back at once; they reach
 * the server in one write, and an event that turns out to change nothing never does.
 *
 * It lives in the scene's flags. A player cannot write those, so while no GM is online each keeps one in their User's.
 */
export class EventLog {
  readonly #entries = new Map<string, Entry | null>();
  readonly #memory = new Map<string, Json>();
  readonly #readEntries = parser((text) => readStored(entrySchema, text, this.scene.name));
  readonly #readMemory = parser((text, key) => readStored(memorySchemaOf(key), text, this.scene.name));

  constructor(
    readonly scene: Scene,
    private readonly deputy?: User,
  ) {}

  #book(): v.InferOutput<typeof bookSchema> | undefined {
    const { deputy, scene } = this;
    if (!deputy) return readStored(bookSchema, flagsOf(scene), scene.name);
    const { version } = (flagsOf(deputy) ?? {}) as { version?: unknown };
    return readStored(bookSchema, { ...booksOf(deputy)[scene.id ?? ""], version }, deputy.name);
  }

  /** Whether the stored data is in a form that this version may write to. */
  get usable(): boolean {
    return this.#book() !== undefined;
  }

  memory(): Memory {
    const own = Object.fromEntries([...this.#readMemory(this.#book()?.memory ?? {}), ...this.#memory]);
    const all = Object.entries(this.deputy ? { ...sceneLedger(this.scene).memory(), ...own } : own);
    return Object.fromEntries(all.filter(([, value]) => value !== null));
  }

  #stored(): Map<string, Entry> {
    return this.#readEntries(this.#book()?.ledger ?? {});
  }

  /** Oldest first. */
  entries(): Entry[] {
    const entries: Entry[] = [];
    for (const [id, entry] of this.#stored())
      if (entry.scene === this.scene.id && !this.#entries.has(id)) entries.push(entry);
    for (const entry of this.#entries.values()) if (entry) entries.push(entry);
    return entries.sort((a, b) => a.order - b.order);
  }

  get nextOrder(): number {
    return (this.entries().at(-1)?.order ?? 0) + 1;
  }

  stage(entry: Entry): void {
    this.#entries.set(entry.id, entry);
  }

  drop(id: string): void {
    this.#entries.set(id, null);
  }

  remember(change: MemoryChange): void {
    for (const [key, value] of Object.entries(change)) this.#memory.set(key, value);
  }

  /** Stores what is staged. If that fails it stays staged. */
  async flush(): Promise<void> {
    const book = this.#book();
    for (const [id, entry] of this.#entries) if (entry === null && !book?.ledger[id]) this.#entries.delete(id);
    if (this.#entries.size + this.#memory.size === 0) return;
    if (!book) throw new BadInput(say("error.unusableScene", { scene: this.scene.name }));

    const ledger = new Map([...this.#entries].map(([id, entry]) => [id, entry && JSON.stringify(entry)]));
    for (const id of this.#outdated((each) => ((ledger.get(each) ?? book.ledger[each]) as string).length))
      ledger.set(id, null);
    const path = (rest: string) => flagPath(this.deputy ? `deputed.${this.scene.id}.${rest}` : rest);
    const readable = this.#readMemory(book.memory);
    const damaged = [...this.#memory.keys()].filter((key) => key in book.memory && !readable.has(key));
    const paths = [
      // Play cannot go on without its clocks, so one that is damaged is put aside rather than left in the way.
      ...damaged.map((key) => [path(`damaged.${key}`), book.memory[key]] as const),
      ...[...ledger].map(([id, text]) => [path(`ledger.${id}`), text] as const),
      ...[...this.#memory].map(
        ([key, value]) => [path(`memory.${key}`), value === null ? null : JSON.stringify(value)] as const,
      ),
    ];
    // Without `render: false` an open Scene Config would be drawn again, and lose what is being typed.
    const options = { ...ourOptions({ written: true }), render: false };
    const keeper = asDocument(this.deputy ?? this.scene);
    const stored = await keeper.update(asUpdate(Object.fromEntries(paths)), options);
    if (!stored && paths.some(([at, value]) => !holds(valueAt(keeper, at), value))) throw vetoed(keeper.documentName);
    this.#entries.clear();
    this.#memory.clear();
  }

  /** Whole groups go, oldest first. The newest stays however large it is, and so does any that is not finished. */
  #outdated(lengthOf: (id: string) => number): string[] {
    const entries = this.entries();
    const replaying = entries.some(({ deputed, state }) => deputed && state === "queued");
    // What a deputy did has to be known for as long as a GM's client might play it again.
    const awaited = ({ id, by, event, deputed, remainder }: Entry) =>
      this.deputy
        ? remainder !== undefined || event.type === "tracker"
        : deputed && (replaying || booksOf(game.users.get(by))[this.scene.id ?? ""]?.ledger?.[id] !== undefined);
    const unfinished = entries.filter((entry) => isOpen(entry) || awaited(entry));
    const kept = new Set([entries.at(-1), ...unfinished].map((entry) => entry?.group));
    const old = new Set<string>();
    let characters = 0;
    for (const [count, { id, group }] of entries.toReversed().entries()) {
      characters += lengthOf(id);
      if ((count >= MOST_ENTRIES || characters > MOST_CHARACTERS) && !kept.has(group)) old.add(group);
    }
    const copied = [...this.#stored().values()].filter(({ scene }) => scene !== this.scene.id);
    return [...entries.filter(({ group }) => old.has(group)), ...copied].map(({ id }) => id);
  }
}

const scenes = new WeakMap<Scene, EventLog>();
const deputies = new WeakMap<Scene, EventLog>();

function cached(ledgers: WeakMap<Scene, EventLog>, scene: Scene, deputy?: User): EventLog {
  const ledger = ledgers.get(scene) ?? new EventLog(scene, deputy);
  ledgers.set(scene, ledger);
  return ledger;
}

export const sceneLedger = (scene: Scene): EventLog => cached(scenes, scene);

/** The ledger that this client writes to when it is the writer. */
export const logOf = (scene: Scene): EventLog =>
  game.user.isGM ? sceneLedger(scene) : cached(deputies, scene, game.user);

/** Later than all that any deputy has stored, however their computers' clocks differ. */
export function timeOfEntry(scene: Scene): number {
  const others = game.users.filter((user) => !user.isSelf && hasBooks(user));
  const books = [logOf(scene), ...others.map((user) => new EventLog(scene, user))];
  return Math.max(Date.now(), ...books.map((book) => (book.entries().at(-1)?.at ?? 0) + 1));
}

/** Every entry that this client knows of. */
export const entriesOf = (scene: Scene): Entry[] => [
  ...sceneLedger(scene).entries(),
  ...(game.user.isGM ? [] : logOf(scene).entries()),
];
