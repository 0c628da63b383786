import type { GameEvent } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import { BadInput, say, type Text } from "../../rules/text";
import { mayAnswer, type OpenQuestion, openQuestions } from "../events/questions";
import { type MovedBack, type Reply, type Request, type Route } from "../events/task";
import { MODULE } from "../module";
import { notify } from "../words";
import { Connection } from "./connection";

// The two ways into the queue: `submit` for what a user asks for, and `observe` for what Foundry has already done.

const CONNECTION = Symbol("connection");

/** The connection is kept on the module's own object, under a key that is no part of the API. */
const holder = () => game.modules.get(MODULE) as { [CONNECTION]?: Connection };

/** There is none before `ready`. */
const connection = (): Connection | undefined => holder()[CONNECTION];

/** Joins the election. `afterTask` runs on the writer after each task. */
export function connect(afterTask: (scene: Scene) => Promise<void>): void {
  (holder()[CONNECTION] = new Connection(afterTask)).start();
}

export const isWriter = (): boolean => connection()?.election.isWriter ?? false;

/** Whether another GM's client is connected, be it another tab of this user. */
export const hasPeers = (): boolean => connection()?.election.hasPeers ?? false;

export const hasGm = (): boolean => connection()?.election.hasGm ?? true;

/** Resolves when all that this client submitted or observed has ended, or waits for an answer or for a GM. */
export const idle = async (): Promise<void> => connection()?.idle();

export const myQuestions = (): OpenQuestion[] => [
  ...openQuestions().filter(({ scene, question }) => mayAnswer(game.user, scene, question)),
  ...(connection()?.withoutGm.questions ?? []),
];

export interface Ending {
  readonly refused?: Text;
  readonly result: Result;
}

/** Asks the writer for something. Resolves to its result or its refusal, and rejects with the cause of an error. */
export async function submit(request: Exclude<Request, { kind: "observed" | "status" }>): Promise<Ending> {
  const link = connection();
  if (!link) throw new BadInput(say("error.notReady"));
  if (request.kind === "answer" && link.withoutGm.answer(request)) return { result: {} };
  const reply = await link.track(request, game.user);
  if (!("error" in reply)) return { result: {}, ...reply };
  throw new BadInput(typeof reply.error === "object" ? reply.error : say("error.unexpected", { cause: reply.error }));
}

/** For something that every client sees happen, and that has to be played exactly once. */
interface Occurrence {
  /** The same on every client. */
  readonly key: string;
  readonly by: User;
  readonly group?: string;
  readonly route?: Route;
  readonly onEnd?: (reply: Reply) => void;
}

/**
 * Tells the queue what Foundry did. With an occurrence, each client keeps the event until the writer has played it.
 * With none, only the writer plays it, or the GM's client that takes over from a writer that never reported it.
 */
export function observe(scene: Scene, event: GameEvent | MovedBack, occurrence?: Occurrence): void {
  const link = connection();
  if (!link) return;
  const { key, by = game.user, onEnd, ...rest } = occurrence ?? {};
  const request = { kind: "observed", scene: scene.id ?? "", event, by: by.id ?? "", ...rest } as const;
  if (!occurrence && !isWriter()) return link.expectReport(request);
  void link.track(request, by, key).then((reply) => {
    // The writer has told its own user.
    if ("error" in reply && by.isSelf && !isWriter()) notify("error", reply.error);
    onEnd?.(reply);
  });
}
