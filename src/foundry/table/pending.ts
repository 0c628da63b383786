import type { GameEvent } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import type { Reply } from "../network/socket";
import type { Job, Report } from "./writer";

// Each client keeps what it asked for or saw until the writer reports it done, so that nothing is lost when another
// writer takes over.

export interface Settlement {
  readonly event: GameEvent;
  readonly scene: Scene;
  readonly result: Result;
}

export interface Pending extends Job {
  /** What a request's key is made from, with its sender's id, so that nobody can use up another's key. */
  readonly nonce?: string;
  /** Runs when it begins to wait. */
  readonly onWait?: () => void;
  /** Whether it waits for an answer or for a GM, rather than for the writer. */
  waiting?: boolean;
  /** How often this client has stored it for a writer that never saw it. */
  handovers?: number;
  readonly finish: (reply: Reply) => void;
}

const MOST_REMEMBERED = 500;

export const pending = new Map<string, Pending>();
/** An event that changed nothing is in no ledger, so the latest replies are remembered here. */
export const replied = new Map<string, Report>();
let idlers: (() => void)[] = [];

export const busy = (): Pending[] => [...pending.values()].filter(({ waiting }) => !waiting);

/** Resolves when all that this client saw or asked for is done, or waits for an answer. */
export async function idle(): Promise<void> {
  if (busy().length) await new Promise<void>((resolve) => idlers.push(resolve));
}

export function hear(report: Report): void {
  const { key, reply, event } = report;
  const job = pending.get(key);
  if (job && !reply && !job.waiting) {
    job.waiting = true;
    job.onWait?.();
  }
  if (reply && !replied.has(key)) {
    pending.delete(key);
    replied.set(key, { key, scene: report.scene, reply });
    if (replied.size > MOST_REMEMBERED) replied.delete(replied.keys().next().value ?? "");
    job?.finish(reply);
    const scene = game.scenes.get(report.scene);
    if (scene && event && "result" in reply && !("refused" in reply))
      Hooks.callAll("livingTerrain.settled", { event, scene, result: reply.result });
  }
  if (busy().length) return;
  for (const resolve of idlers) resolve();
  idlers = [];
}
