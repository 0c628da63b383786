import { stableId } from "../../rules/entries";
import type { GameEvent } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import { BadInput, say, type Text } from "../../rules/text";
import { attempt, notify } from "../words";
import { fallsToMe, isDeputable, isDeputy, knowGmBy, needsGm } from "../write/deputy";
import { logOf } from "../events/log";
import { Desk } from "../events/queue";
import { Election } from "./election";
import { listen, type Message, type Reply, type Request, send } from "./socket";
import { busy, hear, type Pending, pending, replied } from "../table/pending";
import { warnOfDialog } from "./unknown-dialog";
import { isSighting, type Job, type Report, type Sighting } from "../table/writer";

export { afterEachJob } from "../events/queue";
export { idle } from "../table/pending";

// The way from any client to the one writer.

const elections: (() => void)[] = [];

let doubted = false;
let election: Election | undefined;

const writes = (): boolean => election?.isWriter ?? false;

/** Whether this is the one GM's client that writes. */
export const isWriter = (): boolean => writes() && !isDeputy();

export const hasWriter = (): boolean => election?.hasWriter ?? false;

export const hasPeers = (): boolean => election?.hasPeers ?? false;

export const hasGm = (): boolean => election?.hasGm ?? true;

/** Runs when this client becomes the writer or a deputy, before it catches up. */
export function onElection(run: () => void): void {
  elections.push(run);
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
  if (isWriter()) Hooks.callAll("livingTerrain.catchUp");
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

/** With no GM, a client deals only with its own user's tokens, questions and requests. */
function suitsDeputy({ work, by }: Job): boolean {
  const scene = game.scenes.get(work.scene);
  if (!scene) return false;
  // A GM who moved a player's token may have gone before anything came of it.
  if (!by.isSelf) return by.isGM && work.kind === "seen" && fallsToMe(scene, work.event);
  if (work.kind === "answer")
    return logOf(scene)
      .entries()
      .some(({ id }) => id === work.entry);
  return (
    work.kind === "moved-back" ||
    ("event" in work && (work.event.type === "tracker" || needsGm(work.event) || isDeputable(by, scene, work.event)))
  );
}

function dispatch(job: Pending, again = false): void {
  const { key, nonce, work, by } = job;
  if (!hasGm() && !suitsDeputy(job)) {
    // An answer keeps until a GM is back. Another user's move is for their own deputy.
    hear({ key, scene: work.scene, ...(work.kind !== "answer" && { reply: { error: say("error.noGm") } }) });
  } else if (writes()) desk.add(job);
  else {
    if (nonce && !isSighting(work)) send({ type: "request", nonce, request: work });
    if (again && game.user.isGM && isSighting(work)) send({ type: "sighting", key, by: by.id ?? "", work });
    election?.expect(chase);
  }
}

function submit(job: Omit<Pending, "finish">): Promise<Reply> {
  const earlier = replied.get(job.key)?.reply;
  if (earlier) return Promise.resolve(earlier);
  return new Promise((finish) => {
    const own = { ...job, finish };
    pending.set(job.key, own);
    dispatch(own);
  });
}

const keyOf = (user: User, nonce: string): string => stableId(`${user.id}/${nonce}`);

/** Asks the writer for something. Resolves to its result or its refusal, and rejects with the cause of an error. */
export async function request(work: Request): Promise<{ refused?: Text; result: Result; key: string }> {
  const nonce = foundry.utils.randomID();
  const key = keyOf(game.user, nonce);
  const onWait = () => {
    if (hasGm()) return;
    if (work.kind === "answer") notify("info", say("deputy.answerWaits"));
    else if ("event" in work && needsGm(work.event)) notify("info", say("deputy.requestWaits"));
  };
  const reply = await submit({ key, nonce, by: game.user, work, onWait });
  if (!("error" in reply)) return { result: {}, ...reply, key };
  throw new BadInput(typeof reply.error === "object" ? reply.error : say("error.unexpected", { cause: reply.error }));
}

/** Records what every client sees under the same key. Resolves when the writer has dealt with it. */
export async function witness(key: string, by: User, work: Sighting): Promise<Reply> {
  const reply = await submit({ key, by, work });
  // The writer has told its own user.
  if ("error" in reply && by.isSelf && !writes()) notify("error", reply.error);
  return reply;
}

/** The writer has work that it will not report to this client. Any GM's may be next in line, so each checks on it. */
function doubt(): void {
  if (!game.user.isGM) return;
  doubted = true;
  election?.expect(chase);
}

/** For an event that only says to look again. It has no key, since a new writer looks at everything anyway. */
export function observe(scene: Scene, event: GameEvent): void {
  if (isWriter() || (writes() && (event.type === "tracker" || fallsToMe(scene, event)))) {
    void witness(foundry.utils.randomID(), game.user, { kind: "seen", scene: scene.id ?? "", event });
  } else doubt();
}

/** Storing it may fail, and a writer that is past its first minute does not read it. */
const MOST_HANDOVERS = 3;

/** A GM's client that saw it tells the writer. Its owner's stores it as a deputy would. Others let it go. */
function unseen(job: Pending): void {
  const { key, work, handovers = 0 } = job;
  job.handovers = handovers + 1;
  if (game.user.isGM) dispatch(job, true);
  else if (handovers < MOST_HANDOVERS && isSighting(work) && suitsDeputy(job))
    attempt(import("../table/handover").then(({ handOver }) => handOver(key, work)));
  else hear({ key, scene: work.scene, reply: { result: {} } });
}

function receive(message: Message, sender: User): void {
  if ("client" in message) election?.receive(message, sender);
  else if (message.type === "unfit") warnOfDialog();
  else if (message.type === "report" || message.type === "unseen") {
    if (!sender.isGM && !sender.isSelf) return;
    const job = pending.get(message.key);
    if (message.type === "report") hear(message);
    else if (job) unseen(job);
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
    if (writes()) for (const run of elections) run();
    catchUp();
  });
  Hooks.on("updateUser", (user) => desk.receiveFrom(user));
  knowGmBy(hasGm);
  listen(receive);
  election.start();
}
