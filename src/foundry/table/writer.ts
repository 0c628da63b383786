import type { Position } from "../../rules/battlefield";
import type { GameEvent } from "../../rules/events";
import { accepts } from "../../rules/questions";
import { BadInput, say, type Text } from "../../rules/text";
import { reasonOf } from "../words";
import { postOwedCards } from "../events/chat-card";
import { isDeputy, mayAnswer } from "../write/deputy";
import { type Entry, isOpen, LEAVE, type Route } from "../events/entry";
import { entriesOf, logOf } from "../events/log";
import { carryOut, enter, play } from "../events/play";
import { rememberAnswer } from "../events/saved-answers";
import { nextDue } from "./due";
import type { Reply, Request } from "../network/socket";
import { checkSizeOf } from "../network/limits";

/** What a client saw Foundry do. Nobody asks for it, so it needs no leave, and the socket takes it only from a GM. */
export type Sighting =
  | {
      readonly kind: "seen";
      readonly scene: string;
      readonly event: GameEvent;
      readonly group?: string;
      readonly route?: Route;
    }
  | {
      readonly kind: "moved-back";
      readonly scene: string;
      readonly token: string;
      readonly from: Position;
      readonly to: Position;
      /** The group of that move, if a deputy has already taken back what it did to its user's tokens. */
      readonly group?: string;
    };

export interface Job {
  readonly key: string;
  readonly by: User;
  readonly work: Request | Sighting;
}

/** How a key ended; with no reply, it is stored and waits for an answer. */
export interface Report {
  readonly key: string;
  readonly scene: string;
  readonly reply?: Reply;
  readonly event?: GameEvent;
}

export const isSighting = (work: Job["work"]): work is Sighting => work.kind === "seen" || work.kind === "moved-back";

const waits = (entry: Entry): boolean => isOpen(entry) && entry.state !== "applying";

const undoing = () => import("./undoing");

async function answer(scene: Scene, by: User, request: Extract<Request, { kind: "answer" }>): Promise<Report[]> {
  const ledger = logOf(scene);
  const entry = ledger.entries().find(({ id }) => id === request.entry);
  // Someone else was quicker, which is no fault.
  if (entry?.state !== "asking" || entry.question?.key !== request.key) return [];
  const { question, ...rest } = entry;
  if (!mayAnswer(by, scene, question)) throw new BadInput(say("error.notYourQuestion"));
  if (!accepts(question, request.answer)) {
    throw new BadInput(
      say("error.badAnswer", { answer: request.answer, known: question.options.map(({ id }) => id).join(", ") }),
    );
  }
  if (question.key === LEAVE && request.answer === "deny") {
    ledger.drop(entry.id);
    return [{ key: entry.id, scene: request.scene, reply: { refused: say("leave.denied") } }];
  }
  if (question.key === LEAVE) ledger.stage({ ...rest, state: "queued" });
  else ledger.stage({ ...rest, state: "queued", answers: { ...entry.answers, [question.key]: request.answer } });
  if (request.remember && question.key !== LEAVE) await rememberAnswer(scene, question, request.answer);
  return [];
}

async function begin(scene: Scene, job: Job): Promise<Report[]> {
  const { key, by, work } = job;
  const done = { key, scene: work.scene, reply: { result: {} } };
  if (work.kind === "answer") return [...(await answer(scene, by, work)), done];
  if (work.kind === "moved-back") return (await undoing()).moveBack(scene, job, work);
  if (work.kind === "undo") {
    if (!by.isGM) throw new BadInput(say("error.gmOnly"));
    return (await undoing()).reverse(scene, job, work.group);
  }
  // Exactly once: a key that the ledger has is not played again, whoever sends it and however often.
  const known = entriesOf(scene).find(({ id }) => id === key);
  if (known) return waits(known) ? [] : [{ ...done, reply: { result: known.result ?? {} } }];
  const entry = { id: key, by: by.id ?? "", event: work.event, group: key };
  if (work.kind === "seen") enter(scene, { ...entry, group: work.group ?? key, route: work.route });
  else if (by.isGM) {
    checkSizeOf(scene, work.event);
    enter(scene, entry);
  } else (await import("./admission")).admit(scene, key, by, work.event);
  return [];
}

/** Plays all that is due in a scene's ledger, and finishes what an earlier writer left half done. */
async function advance(scene: Scene, reports: Report[]): Promise<void> {
  const ledger = logOf(scene);
  if (isDeputy() && entriesOf(scene).some(isOpen)) await (await import("./left-behind")).finishOwnShare(scene);
  for (let entry = nextDue(scene); entry; entry = nextDue(scene)) {
    const { id: key, event, state } = entry;
    if (state === "undoing") {
      reports.push(...(await (await undoing()).finishUndoing(scene, entry.group)));
      continue;
    }
    try {
      if (state === "applying") await carryOut(scene, entry);
      const reply = state === "applying" ? { result: entry.result ?? {} } : await play(scene, entry);
      if (reply) reports.push({ key, scene: entry.scene, reply, event });
    } catch (error) {
      reports.push({ key, scene: entry.scene, reply: { error: reasonOf(error) } });
    }
  }
  await ledger.flush();
}

export interface Worked {
  readonly reports: readonly Report[];
  /** Why the scene was left with something to finish. That fails no job: it is tried again. */
  readonly fault?: Text | undefined;
}

/** Does one job, and whatever is due after it. Only the elected client calls this, and for one job at a time. */
export async function work(job: Job): Promise<Worked> {
  const { key, work } = job;
  const scene = game.scenes.get(work.scene);
  const reports: Report[] = [];
  let fault: Text | undefined;
  const failed = (error: unknown) => reports.push({ key, scene: work.scene, reply: { error: reasonOf(error) } });
  if (!scene) {
    if (isSighting(work)) reports.push({ key, scene: work.scene, reply: { result: {} } });
    else failed(new BadInput(say("error.noScene", { id: work.scene })));
  } else if (!logOf(scene).usable) failed(new BadInput(say("error.unusableScene", { scene: scene.name })));
  else {
    // If this fails, so does the second, or else it no longer matters.
    await advance(scene, reports).catch(() => undefined);
    if (!reports.some((report) => report.key === key))
      await begin(scene, job).then((own) => reports.push(...own), failed);
    fault = await advance(scene, reports)
      .then(postOwedCards)
      .then(() => undefined, reasonOf);
  }
  if (!reports.some((report) => report.key === key)) reports.push({ key, scene: work.scene });
  return { reports, fault };
}
