import * as v from "valibot";
import type { CharacterState, Position } from "../../rules/battlefield";
import type { Note } from "../../rules/draft";
import { eventSchema, type GameEvent } from "../../rules/events";
import { same } from "../../rules/ids";
import type { Answers, Choice } from "../../rules/questions";
import type { Result } from "../../rules/resolve";
import type { Phrase } from "../../rules/text";
import { isRecord } from "../stored";
import type { MemoryStep } from "../write/memory-step";
import type { Write } from "../write/writes";

const STATES = ["queued", "asking", "applying", "done", "undoing", "undone"] as const;

/** The key of the question that asks a GM's leave. */
export const LEAVE = "leave";

export interface Route {
  readonly origin: Position;
  readonly destination: Position;
}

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
  /** When a deputy entered it, roughly. It puts several deputies' entries in one order. */
  readonly at?: number;
  readonly answers?: Answers;
  /** The answers that a deputy stored. Each counts only if its question turns out to be that player's to answer. */
  readonly claimed?: Answers;
  readonly question?: Choice & { readonly key: string };
  /** The name of its token, and whether that was hidden. */
  readonly subject?: { readonly name: string; readonly hidden: boolean };
  /** For a stretch of a move, where the whole move began and was headed. */
  readonly route?: Route;
  /** Whether there is anything in it to undo. */
  readonly changed?: boolean;
  readonly writes?: readonly Write[];
  /** Which of them a deputy made, after a GM's client had closed halfway. */
  readonly made?: readonly number[];
  /** What it changed in the scene's own memory, which is stored in the same write as the entry. */
  readonly memory?: MemoryStep;
  readonly notes?: readonly Note[];
  readonly result?: Result;
  /** The key of the request that undoes it. */
  readonly undoKey?: string;
  /** A player's client played it, while no GM was online. */
  readonly deputed?: boolean;
  /** Part of it was left for a GM, who plays it again on its token as that was before. */
  readonly remainder?: Pick<CharacterState, "sheet" | "memory">;
}

const [text, paths] = [v.string(), v.record(v.string(), v.unknown())];

function isText(input: unknown): boolean {
  if (typeof input === "string" || typeof input === "number") return true;
  const { key, data } = (input ?? {}) as Partial<Phrase>;
  return typeof key === "string" && (data === undefined || (isRecord(data) && Object.values(data).every(isText)));
}

const wording = v.custom(isText);

const writeSchema = v.variant("op", [
  v.object({ op: v.picklist(["create", "delete"]), parent: text, type: text, data: v.object({ _id: text }) }),
  v.object({ op: v.picklist(["update", "move"]), uuid: text, before: paths, after: paths }),
]);

/** What the writer relies on. An entry that has it is kept whole. */
const entryShape = v.object({
  id: text,
  group: text,
  order: v.number(),
  at: v.optional(v.number()),
  state: v.picklist(STATES),
  event: eventSchema,
  question: v.optional(v.object({ key: text, options: v.array(paths) })),
  writes: v.optional(v.array(writeSchema)),
  notes: v.optional(v.array(v.object({ text: wording, cause: v.optional(wording) }))),
});

export const entrySchema = v.pipe(
  text,
  v.parseJson(),
  v.custom<Entry>((input) => v.is(entryShape, input)),
);

export const isOpen = ({ state }: Entry): boolean => state !== "done" && state !== "undone";

export const tokenOf = (event: GameEvent): string | undefined => ("token" in event ? event.token : undefined);

const turnOf = (event: GameEvent) => "turn" in event && [event.type, event.token, event.turn];

/** Whether an entry is this start or end of a turn, and has not been undone. */
export const isTurn = (entry: Entry, event: GameEvent): boolean =>
  "turn" in event && entry.state !== "undone" && same(turnOf(entry.event), turnOf(event));
