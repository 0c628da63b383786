import { say, type Text } from "../../rules/text";
import { suspendedOn } from "../suspended";
import { notify, reasonOf } from "../words";
import { hasBooks, isDeputy } from "../write/deputy";
import { isOpen } from "./entry";
import { entriesOf } from "./log";
import { send } from "../network/socket";
import { Recovery } from "../table/recovery";
import { Timeouts } from "./questions";
import { isSighting, type Job, type Report, work } from "../table/writer";

const derivations: ((scene: Scene) => Promise<void>)[] = [];

/** For what is derived from a scene, such as its lights: runs on the GM's writer after each job, before the next. */
export function afterEachJob(run: (scene: Scene) => Promise<void>): void {
  derivations.push(run);
}

/** For this long a new writer believes what players' clients stored. After that it has seen everything for itself. */
const HANDOVER_MS = 60_000;

interface Table {
  readonly isWriter: () => boolean;
  /** Reports a key again if it has been dealt with, and says whether it has. */
  readonly repeat: (key: string) => boolean;
  readonly report: (report: Report) => void;
  readonly catchUp: () => void;
}

/** Where the writer's jobs queue up, to be done one at a time. */
export class Desk {
  #queue: Promise<unknown> = Promise.resolve();
  readonly #timeouts: Timeouts;

  readonly #recovery = new Recovery(() => {
    this.#resume();
    this.table.catchUp();
    return this.#queue;
  });

  /** The scenes that a fault left with something to finish. */
  readonly #faulted = new WeakSet<Scene>();
  #owesTakeover = false;
  #openedAt = -Infinity;

  constructor(private readonly table: Table) {
    this.#timeouts = new Timeouts(table.isWriter, ({ scene, entry, question: { key, fallback } }) => {
      const answer = { scene: scene.id ?? "", entry: entry.id, key, answer: fallback, remember: false };
      this.add({ key: foundry.utils.randomID(), by: game.user, work: { kind: "answer", ...answer } });
    });
  }

  /** Runs something between two jobs, if this client is still the writer by then. */
  between(task: () => unknown): void {
    this.#queue = this.#queue
      .then(() => this.table.isWriter() && task())
      .catch((error: unknown) => notify("error", reasonOf(error)));
  }

  add(job: Job): void {
    this.between(() => this.#run(job));
  }

  /** Says again how a key stands. */
  remind(key: string, sceneId: string): void {
    this.between(() => {
      if (this.table.repeat(key)) return;
      const scene = game.scenes.get(sceneId);
      const entry = scene && entriesOf(scene).find(({ id }) => id === key);
      if (!entry) return send({ type: "unseen", key });
      send({ type: "report", key, scene: sceneId, reply: isOpen(entry) ? undefined : { result: entry.result ?? {} } });
    });
  }

  /** A writer begins with what the deputies did in a GM's absence, and with what the last one left unfinished. */
  open(): void {
    this.#openedAt = Date.now();
    this.#resume();
  }

  /** A player's client may store something just after that, such as a move that was made while this one was loading. */
  receiveFrom(user: User): void {
    if (Date.now() - this.#openedAt < HANDOVER_MS && hasBooks(user) && !isDeputy()) this.#resume();
  }

  #resume(): void {
    this.between(async () => {
      const receiving = this.#owesTakeover || Date.now() - this.#openedAt < HANDOVER_MS;
      this.#owesTakeover = false;
      try {
        if (receiving && !isDeputy() && game.users.some(hasBooks))
          await (await import("../table/handover")).takeOver((job) => this.#run(job));
      } catch (error) {
        this.#owesTakeover = true;
        this.#fault(reasonOf(error));
      }
      for (const scene of game.scenes) {
        const due = entriesOf(scene).some((entry) => isOpen(entry) && entry.state !== "asking");
        if (!this.#faulted.delete(scene) && !due) continue;
        const event = { type: "look" as const, tokens: [] };
        await this.#run({
          key: foundry.utils.randomID(),
          by: game.user,
          work: { kind: "seen", scene: scene.id, event },
        });
      }
    });
  }

  /** Every job meets a lasting fault again, so it is told only once. */
  #fault(reason: Text): void {
    if (this.#recovery.failed(reason)) notify("error", reason);
  }

  async #run(job: Job): Promise<void> {
    if (this.table.repeat(job.key)) return;
    const scene = game.scenes.get(job.work.scene);
    const aside = suspendedOn(scene);
    if (aside) {
      const reply = isSighting(job.work) ? { result: {} } : { error: say(`suspended.${aside}`) };
      return this.table.report({ key: job.key, scene: job.work.scene, reply });
    }
    const { reports, fault } = await work(job);
    if (scene && !isDeputy())
      for (const derive of derivations) await derive(scene).catch((error: unknown) => this.#fault(reasonOf(error)));
    const onlyLooks = job.work.kind === "seen" && job.work.event.type === "look";
    for (const done of reports) {
      // Whoever asked is told of their own request. Of anything else, only the writer can tell.
      const unasked = done.key !== job.key || isSighting(job.work);
      if (unasked && done.reply && "error" in done.reply) {
        const news = this.#recovery.failed(done.reply.error);
        if (news || !onlyLooks) notify("error", done.reply.error);
      }
      this.table.report(done);
    }
    if (scene && fault !== undefined) {
      this.#faulted.add(scene);
      this.#fault(fault);
    }
    this.#timeouts.watch();
    if (!job.by.isSelf || !isSighting(job.work) || "route" in job.work) this.#recovery.hurry();
  }
}
