import { say } from "../../rules/text";
import { interludeOn } from "../interlude";
import { loaded } from "../loading";
import { notify, reasonOf } from "../words";
import { deputedScenes, isDeputy } from "../write/deputy";
import { isOpen } from "../write/entry";
import { entriesOf } from "../write/ledger";
import { send } from "./messages";
import { Timeouts } from "./timeouts";
import { isSighting, type Job, type Report, work } from "./writer";

const derivations: ((scene: Scene) => Promise<void>)[] = [];

/** For what is derived from a scene, such as its lights: runs on the GM's writer after each job, before the next. */
export function afterEachJob(run: (scene: Scene) => Promise<void>): void {
  derivations.push(run);
}

const tell = (error: unknown): void => notify("error", reasonOf(error));

/** After a failure the writer catches up with the first job that comes this much later, so a lasting fault cannot loop. */
const RECOVERY_MS = 5000;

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

  /** When a job last failed, if nothing has been caught up since. */
  #failedAt: number | undefined;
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
      .then(loaded)
      .then(() => this.table.isWriter() && task())
      .catch(tell);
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

  /** A GM's client begins with what the deputies did in its absence. */
  open(): void {
    this.#openedAt = Date.now();
    this.#takeOver();
  }

  /** A player's client may store something just after that, such as a move that was made while this one was loading. */
  receiveFrom(user: User): void {
    if (Date.now() - this.#openedAt < HANDOVER_MS && deputedScenes(user).length > 0) this.#takeOver();
  }

  #takeOver(): void {
    if (isDeputy()) return;
    this.between(async () => {
      if (!game.users.some((user) => deputedScenes(user).length > 0)) return;
      const { takeOverFromDeputies } = await import("./handover");
      for (const { id } of await takeOverFromDeputies()) {
        await this.#run({
          key: foundry.utils.randomID(),
          by: game.user,
          work: { kind: "seen", scene: id ?? "", event: { type: "look" } },
        });
      }
    });
  }

  async #run(job: Job): Promise<void> {
    if (this.table.repeat(job.key)) return;
    const aside = interludeOn(game.scenes.get(job.work.scene));
    if (aside) {
      const reply = isSighting(job.work) ? { result: {} } : { error: say(`interlude.${aside}`) };
      return this.table.report({ key: job.key, scene: job.work.scene, reply });
    }
    const reports = await work(job);
    const scene = game.scenes.get(job.work.scene);
    if (scene && !isDeputy()) for (const derive of derivations) await derive(scene).catch(tell);
    for (const done of reports) {
      // Whoever asked is told of their own request. Of anything else, only the writer can tell.
      const unasked = done.key !== job.key || isSighting(job.work);
      if (unasked && done.reply && "error" in done.reply) {
        notify("error", done.reply.error);
        this.#failedAt ??= Date.now();
      }
      this.table.report(done);
    }
    this.#timeouts.watch();
    if (this.#failedAt === undefined || Date.now() - this.#failedAt < RECOVERY_MS) return;
    this.#failedAt = undefined;
    this.table.catchUp();
  }
}
