import type { GameEvent } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import { BadInput, say, type Text } from "../../rules/text";
import { notify, reasonOf } from "../words";
import { Election } from "./election";
import { listen, type Message, type Reply, type Request, send } from "./messages";
import { Timeouts } from "./timeouts";
import { type Job, type Report, type Sighting, work } from "./writer";

// The way from any client to the one writer. Each client keeps what it asked for or saw until the writer reports it
// done, so that nothing is lost when another writer takes over.

export interface Settlement {
  readonly event: GameEvent;
  readonly scene: Scene;
  readonly result: Result;
}

interface Pending extends Job {
  /** Whether the writer has stored it with a question. */
  waiting: boolean;
  readonly finish: (reply: Reply) => void;
}

const MOST_REMEMBERED = 500;

const pending = new Map<string, Pending>();
/** An event that changed nothing is in no ledger, so the latest replies are remembered here. */
const replied = new Map<string, Reply>();
const afterWork: ((scene: Scene) => Promise<void>)[] = [];
const afterElection: (() => void)[] = [];
let idlers: (() => void)[] = [];
let queue: Promise<void> = Promise.resolve();
let election: Election | undefined;

export const isWriter = (): boolean => election?.isWriter ?? false;

export const hasWriter = (): boolean => election?.hasWriter ?? false;

/** For what is derived from a scene, such as its lights: runs on the writer after each job, before the next. */
export function afterEachJob(run: (scene: Scene) => Promise<void>): void {
  afterWork.push(run);
}

/** Runs when this client becomes the writer. */
export function onBecomingWriter(run: () => void): void {
  afterElection.push(run);
}

const busy = (): boolean => [...pending.values()].some(({ waiting }) => !waiting);

/** Resolves when all that this client saw or asked for is done, or waits for an answer. */
export function idle(): Promise<void> {
  return busy() ? new Promise((resolve) => idlers.push(resolve)) : Promise.resolve();
}

function hear({ key, reply, event, scene: sceneId }: Report): void {
  const job = pending.get(key);
  if (job && !reply) job.waiting = true;
  if (reply) {
    pending.delete(key);
    replied.set(key, reply);
    if (replied.size > MOST_REMEMBERED) replied.delete(replied.keys().next().value ?? "");
    job?.finish(reply);
    const scene = game.scenes.get(sceneId);
    if (scene && event && "result" in reply && !("refused" in reply))
      Hooks.callAll("livingTerrain.settled", { event, scene, result: reply.result });
  }
  if (busy()) return;
  for (const resolve of idlers) resolve();
  idlers = [];
}

function report(done: Report): void {
  const { key, scene, reply, event } = done;
  send(reply ? { type: "reply", key, scene, reply, event } : { type: "waiting", key });
  hear(done);
}

async function run(job: Job): Promise<void> {
  if (!isWriter()) return;
  const { key, work: asked } = job;
  const earlier = replied.get(key);
  if (earlier) return report({ key, scene: asked.scene, reply: earlier });
  const reports = await work(job);
  const scene = game.scenes.get(asked.scene);
  for (const derive of afterWork)
    if (scene) await derive(scene).catch((error: unknown) => notify("error", reasonOf(error)));
  for (const done of reports) {
    // Whoever asked is told of their own request. Of anything else, only the writer can tell.
    const unasked = done.key !== key || asked.kind === "seen" || asked.kind === "moved-back";
    if (unasked && done.reply && "error" in done.reply) notify("error", done.reply.error);
    report(done);
  }
  timeouts.watch();
}

function enqueue(job: Job): void {
  queue = queue.then(() => run(job)).catch((error: unknown) => notify("error", reasonOf(error)));
}

function dispatch(job: Pending): void {
  const { key, work: asked } = job;
  if (isWriter()) return enqueue(job);
  if (asked.kind !== "seen" && asked.kind !== "moved-back") send({ type: "request", key, request: asked });
  election?.expect(busy);
}

function submit(job: Job): Promise<Reply> {
  const earlier = replied.get(job.key);
  if (earlier) return Promise.resolve(earlier);
  return new Promise((finish) => {
    const own = { ...job, waiting: false, finish };
    pending.set(job.key, own);
    dispatch(own);
  });
}

export const gmIsOnline = (): boolean => game.users.some(({ isGM, active }) => isGM && active);

/** Asks the writer for something. Resolves to its result or its refusal, and rejects with the cause of an error. */
export async function request(asked: Request): Promise<{ refused?: Text; result: Result }> {
  if (!gmIsOnline()) throw new BadInput(say("error.noGm"));
  const reply = await submit({ key: foundry.utils.randomID(), by: game.user, work: asked });
  if ("error" in reply)
    throw new BadInput(typeof reply.error === "object" ? reply.error : say("error.unexpected", { cause: reply.error }));
  return { result: {}, ...reply };
}

/** Records what every client sees under the same key. Resolves when the writer has dealt with it. */
export function witness(key: string, by: User, sighting: Sighting): Promise<Reply> {
  return gmIsOnline() ? submit({ key, by, work: sighting }) : Promise.resolve({ result: {} });
}

/** For an event that only says to look again. It has no key, since a new writer looks at everything anyway. */
export function notice(scene: Scene, event: GameEvent): void {
  if (isWriter())
    void submit({ key: foundry.utils.randomID(), by: game.user, work: { kind: "seen", scene: scene.id ?? "", event } });
  else if (game.user.isGM) election?.doubt();
}

const timeouts = new Timeouts(isWriter, ({ scene, entry, question: { key, fallback } }) => {
  const work = {
    kind: "answer" as const,
    scene: scene.id ?? "",
    entry: entry.id,
    key,
    answer: fallback,
    remember: false,
  };
  enqueue({ key: foundry.utils.randomID(), by: game.user, work });
});

function receive(message: Message, sender: User): void {
  if ("client" in message) election?.receive(message, sender);
  else if (message.type === "request") {
    if (isWriter()) enqueue({ key: message.key, by: sender, work: message.request });
  } else if (sender.isGM) hear({ scene: "", ...message });
}

export function joinTable(): void {
  election = new Election(() => {
    if (hasWriter()) for (const job of pending.values()) dispatch(job);
    if (isWriter()) for (const run of afterElection) run();
  });
  listen(receive);
  election.start();
}
