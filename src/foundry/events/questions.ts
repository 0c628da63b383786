import { systemAdapter } from "../system-adapter";
import { setting } from "../settings";
import { mayAnswer } from "../write/deputy";
import type { Entry } from "./entry";
import { entriesOf, logOf } from "./log";

const TICK_MS = 1000;

export interface OpenQuestion {
  readonly scene: Scene;
  readonly entry: Entry;
  readonly question: NonNullable<Entry["question"]>;
}

export const questionId = ({ entry, question }: OpenQuestion): string => `${entry.id}/${question.key}`;

/** The seconds that a question may stay open; 0 is for ever. */
export const timeLimit = (question: OpenQuestion["question"]): number =>
  systemAdapter().rolls?.(question) ? 0 : setting("question-timeout");

/** Every question that waits for an answer, oldest first within each scene. */
export function openQuestions(): OpenQuestion[] {
  return game.scenes.contents.flatMap((scene) =>
    entriesOf(scene).flatMap((entry) =>
      entry.state === "asking" && entry.question ? [{ scene, entry, question: entry.question }] : [],
    ),
  );
}

/** Counts how long each question has been open, leaving out the time that the game is paused. It runs only while one is. */
export class Timeouts {
  #waited = new Map<string, number>();
  #ticking = false;

  constructor(
    private readonly running: () => boolean,
    private readonly expire: (open: OpenQuestion) => void,
  ) {}

  watch(): void {
    if (!this.#ticking) setTimeout(() => this.#tick(), TICK_MS);
    this.#ticking = true;
  }

  #tick(): void {
    this.#ticking = false;
    // A deputy has only its own ledger, and what it asks of a GM waits for one.
    const mine = ({ scene, entry, question }: OpenQuestion) =>
      logOf(scene).entries().includes(entry) && mayAnswer(game.user, scene, question);
    const open = this.running() ? openQuestions().filter(mine) : [];
    const waited = new Map<string, number>();
    for (const each of open) {
      const limit = timeLimit(each.question);
      const key = questionId(each);
      const seconds = (this.#waited.get(key) ?? 0) + (game.paused || limit === 0 ? 0 : TICK_MS / 1000);
      if (limit > 0 && seconds >= limit) this.expire(each);
      else waited.set(key, seconds);
    }
    this.#waited = waited;
    if (open.length) this.watch();
  }
}
