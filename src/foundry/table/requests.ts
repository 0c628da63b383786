import { stableId } from "../../rules/entries";
import type { GameEvent } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import { BadInput, say, type Text } from "../../rules/text";
import { loaded } from "../loading";
import { notify } from "../words";
import { fallsToMe, isDeputable, isDeputy } from "../write/deputy";
import { ledgerOf } from "../write/ledger";
import { Desk } from "./desk";
import { Election } from "./election";
import { listen, type Message, type Reply, type Request, send } from "./messages";
import { warnOfDialog } from "./unfit-dialog";
import { isSighting, type Job, type Report, type Sighting } from "./writer";

export { afterEachJob } from "./desk";

// The way from any client to the one writer. Each client keeps what it asked for or saw until the writer reports it
// done, so that nothing is lost when another writer takes over.

export interface Settlement {
  readonly event: GameEvent;
  readonly scene: Scene;
  readonly result: Result;
}

interface Pending extends Job {
  /** What a request's key is made from, with its sender's id, so that nobody can use up another's key. */
  readonly nonce?: string;
  /** Whether it waits for an answer or for a GM, rather than for the writer. */
  waiting: boolean;
  readonly finish: (reply: Reply) => void;
}

const MOST_REMEMBERED = 500;

const pending = new Map<string, Pending>();
/** An event that changed nothing is in no ledger, so the latest replies are remembered here. */
const replied = new Map<string, Report>();
const catchUps: (() => void)[] = [];
let idlers: (() => void)[] = [];
let doubted = false;
let election: Election | undefined;

const writes = (): boolean => election?.isWriter ?? false;

/** Whether this is the one GM's client that writes. */
export const isWriter = (): boolean => writes() && !isDeputy();

export const hasWriter = (): boolean => election?.hasWriter ?? false;

export const hasGm = (): boolean => election?.hasGm ?? true;

/** Runs when the writer may have missed something: on its election, and some time after a write has failed. */
export function onCatchUp(run: () => void): void {
  catchUps.push(run);
}

const busy = (): Pending[] => [...pending.values()].filter(({ waiting }) => !waiting);

/** Resolves when all that this client saw or asked for is done, or waits for an answer. */
export async function idle(): Promise<void> {
  await loaded();
  if (busy().length) await new Promise<void>((resolve) => idlers.push(resolve));
}

function hear(report: Report): void {
  const { key, reply, event } = report;
  const job = pending.get(key);
  if (job && !reply) job.waiting = true;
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

function publish(report: Report): void {
  send({ type: "report", ...report });
  hear(report);
}

function repeat(key: string): boolean {
  const earlier = replied.get(key);
  if (earlier) publish(earlier);
  return earlier !== undefined;
}

function catchUp(): void {
  if (isWriter()) for (const run of catchUps) run();
}

const desk = new Desk({ isWriter: writes, repeat, report: publish, catchUp });

/** Asks again about what is overdue, in case a message was lost. Says whether the writer should show itself. */
function chase(): boolean {
  const overdue = doubted || busy().length > 0;
  doubted = false;
  for (const job of busy()) {
    if (job.nonce || game.user.isGM) dispatch(job, true);
    else send({ type: "reminder", key: job.key, scene: job.work.scene });
  }
  return overdue;
}

/** With no GM, a client deals only with its own user's tokens and questions. */
function suitsDeputy({ work, by }: Job): boolean {
  const scene = game.scenes.get(work.scene);
  if (!scene || !by.isSelf) return false;
  if (work.kind === "answer")
    return ledgerOf(scene)
      .entries()
      .some(({ id }) => id === work.entry);
  return (
    work.kind === "moved-back" ||
    ("event" in work && (work.event.type === "tracker" || isDeputable(by, scene, work.event)))
  );
}

function dispatch(job: Pending, again = false): void {
  const { key, nonce, work, by } = job;
  if (!hasGm() && !suitsDeputy(job)) {
    // An answer keeps until a GM is back. Another user's move is for their own deputy.
    if (work.kind === "answer") notify("info", say("deputy.answerWaits"));
    hear({ key, scene: work.scene, ...(work.kind !== "answer" && { reply: { error: say("error.noGm") } }) });
  } else if (writes()) desk.add(job);
  else {
    if (nonce && !isSighting(work)) send({ type: "request", nonce, request: work });
    if (again && game.user.isGM && isSighting(work)) send({ type: "sighting", key, by: by.id ?? "", work });
    election?.expect(chase);
  }
}

function submit(job: Job & Pick<Pending, "nonce">): Promise<Reply> {
  const earlier = replied.get(job.key)?.reply;
  if (earlier) return Promise.resolve(earlier);
  return new Promise((finish) => {
    const own = { ...job, waiting: false, finish };
    pending.set(job.key, own);
    dispatch(own);
  });
}

const keyOf = (user: User, nonce: string): string => stableId(`${user.id}/${nonce}`);

/** Asks the writer for something. Resolves to its result or its refusal, and rejects with the cause of an error. */
export async function request(work: Request): Promise<{ refused?: Text; result: Result; key: string }> {
  const nonce = foundry.utils.randomID();
  const key = keyOf(game.user, nonce);
  const reply = await submit({ key, nonce, by: game.user, work });
  if (!("error" in reply)) return { result: {}, ...reply, key };
  throw new BadInput(typeof reply.error === "object" ? reply.error : say("error.unexpected", { cause: reply.error }));
}

/** Records what every client sees under the same key. Resolves when the writer has dealt with it. */
export const witness = (key: string, by: User, work: Sighting): Promise<Reply> => submit({ key, by, work });

/** The writer has work that it will not report to this client. Any GM's may be next in line, so each checks on it. */
function doubt(): void {
  if (!game.user.isGM) return;
  doubted = true;
  election?.expect(chase);
}

/** For an event that only says to look again. It has no key, since a new writer looks at everything anyway. */
export function notice(scene: Scene, event: GameEvent): void {
  if (isWriter() || (writes() && (event.type === "tracker" || fallsToMe(scene, event)))) {
    void witness(foundry.utils.randomID(), game.user, { kind: "seen", scene: scene.id ?? "", event });
  } else doubt();
}

/** A GM's client that saw it tells the writer. A player's lets it go, or its token would wait for ever. */
function unseen(job: Pending | undefined): void {
  if (job && game.user.isGM) dispatch(job, true);
  else if (job) hear({ key: job.key, scene: job.work.scene, reply: { result: {} } });
}

function receive(message: Message, sender: User): void {
  if ("client" in message) election?.receive(message, sender);
  else if (message.type === "unfit") warnOfDialog();
  else if (message.type === "report" || message.type === "unseen") {
    if (!sender.isGM && !sender.isSelf) return;
    if (message.type === "report") hear(message);
    else unseen(pending.get(message.key));
  } else if (isWriter() || (writes() && sender.isSelf)) {
    if (message.type === "reminder") desk.remind(message.key, message.scene);
    else if (message.type === "request")
      desk.add({ key: keyOf(sender, message.nonce), by: sender, work: message.request });
    else if (sender.isGM) desk.add({ key: message.key, by: game.users.get(message.by) ?? sender, work: message.work });
  } else doubt();
}

export function joinTable(): void {
  election = new Election(() => {
    if (writes()) desk.open();
    for (const job of hasWriter() ? pending.values() : []) {
      // The last writer may have finished it without a word.
      job.waiting = false;
      dispatch(job, true);
    }
    catchUp();
  });
  listen(receive);
  election.start();
}
