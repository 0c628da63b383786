import type { GameEvent } from "../../rules/events";
import type { Answers } from "../../rules/questions";
import { withTerrain } from "../../rules/resolve";
import { battlefieldOf } from "../read/battlefield";
import { type Entry, tokenIdOf } from "./entry";
import type { EventLog } from "./log";

/** How long a turn waits for its token's move to go on. The mover's tab may have closed, which leaves the move paused. */
export const MOVE_PATIENCE_MS = 10_000;

const isTurn = ({ type }: GameEvent): boolean => type === "turn-start" || type === "turn-end";

/** The events in a log that wait to be played, and which of them have to wait longer. Other tokens play on meanwhile. */
export class WaitingEvents {
  /** In the order of play. The rest of a move takes the place of its first stretch, before what has happened since. */
  readonly queued: Entry[];
  /** The ids of the tokens that have an open question. */
  readonly #waiting = new Set<string | null | undefined>();
  readonly #entries: Entry[];

  constructor(private readonly log: EventLog) {
    const entries = (this.#entries = log.entries());
    const placeOf = (entry: Entry) =>
      entry.event.type === "move" && entry.event.cleared
        ? (entries.find(({ group }) => group === entry.group) ?? entry).order
        : entry.order;
    this.queued = entries.filter(({ state }) => state === "queued").sort((a, b) => placeOf(a) - placeOf(b));
    for (const { question } of entries) if (question) this.#waiting.add(question.token);
  }

  /** Notes that an event has asked a question. */
  wait({ id }: Entry): void {
    this.#waiting.add(this.log.get(id)?.question?.token);
  }

  /** A token's moves, shoves and turns wait for its open question, and its turns also for the end of its move. */
  holds(entry: Entry): boolean {
    const { event } = entry;
    const token = this.log.scene.tokens.get(tokenIdOf(event) ?? "");
    const isAsked = token !== undefined && this.#waiting.has(token.id);
    if (!token || !isTurn(event)) return isAsked && (event.type === "move" || event.type === "shove");
    if (entry.answers) return isAsked;
    const heldAt = isAsked ? undefined : (entry.heldAt ?? Date.now());
    const isMoving = token.movement.state === "pending" || token.movement.state === "paused";
    if (heldAt !== undefined && (!isMoving || Date.now() - heldAt >= MOVE_PATIENCE_MS)) return false;
    if (!entry.past || heldAt !== entry.heldAt)
      this.log.stage({ ...entry, heldAt, past: entry.past ?? this.#terrainFor(entry) });
    return true;
  }

  /** The terrain may expire while a turn waits, so it is recorded wherever the token's move may end. */
  #terrainFor(entry: Entry): Answers {
    const field = battlefieldOf(this.log.scene, this.log.memory());
    const { id, flying = false } = field.character(tokenIdOf(entry.event) ?? "") ?? {};
    const move = this.#entries.findLast(({ event }) => event.type === "move" && event.token === id);
    const ends = move?.route ? [{ ...move.route.destination, flying }] : [];
    return withTerrain(entry.event, field, {}, ends);
  }
}
