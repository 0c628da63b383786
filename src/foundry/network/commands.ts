import * as v from "valibot";
import { stableId } from "../../rules/entries";
import { eventSchema, type GameEvent } from "../../rules/events";
import type { Result } from "../../rules/resolve";
import { BadInput, say, type Text } from "../../rules/text";
import { attempt, notify, words } from "../words";
import { gmIds, putCard, titleOf } from "../events/chat-card";
import { mayAnswer } from "../write/deputy";
import { tokenOf } from "../events/entry";
import { request } from "./submit";
import { checkSizeOf } from "./limits";
import { type OpenQuestion, openQuestions } from "../events/questions";

// What the API and the UI ask of the writer.

export interface Ending {
  readonly refused?: Text;
  readonly result: Result;
}

/** Plays an event. Resolves once it has settled, which is after its questions were answered. */
export async function submitEvent(scene: Scene, event: GameEvent): Promise<Ending> {
  const parsed = v.safeParse(eventSchema, event);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new BadInput(say("error.badField", { id: v.getDotPath(issue) ?? event.type, value: issue.received }));
  }
  // The writer checks this too, but only after its queue and a trip over the socket.
  checkSizeOf(scene, event);
  return request({ kind: "event", scene: scene.id ?? "", event: parsed.output });
}

/** What a refusal's card keeps, so that a GM can allow it after all. */
export type Overridable =
  { readonly event: GameEvent } | { readonly token: string; readonly waypoints: readonly Gaps.Waypoint[] };

/** Tells this user why something was refused, and offers GMs a card to allow it. */
export function showRefusal(scene: Scene, reason: Text, refused: Overridable): void {
  notify("warn", reason);
  const name = scene.tokens.get("event" in refused ? (tokenOf(refused.event) ?? "") : refused.token)?.name ?? "";
  const title =
    "event" in refused
      ? titleOf({ event: refused.event, subject: { name, hidden: false } })
      : say("card.title.move", { name });
  const sections = [{ title: words(say("card.refused", { title })), lines: [{ text: words(reason), cause: "" }] }];
  const flags = { scene: scene.id ?? "", refused: JSON.stringify(refused) };
  attempt(putCard(stableId(foundry.utils.randomID()), { sections }, flags, gmIds()));
}

/** The same for a click in the UI: its refusal or error is shown instead of returned. */
export function submitAndNotify(scene: Scene, event: GameEvent): void {
  attempt(
    submitEvent(scene, event).then(({ refused, result }) => {
      if (refused === undefined) return;
      if (result.overridable) showRefusal(scene, refused, { event });
      else notify("warn", refused);
    }),
  );
}

export const undoGroup = (scene: Scene, group: string): Promise<Ending> =>
  request({ kind: "undo", scene: scene.id ?? "", group });

export const myQuestions = (): OpenQuestion[] =>
  openQuestions().filter(({ scene, question }) => mayAnswer(game.user, scene, question));

export function answerQuestion(
  { scene, entry, question }: OpenQuestion,
  answer: string | number,
  remember = false,
): Promise<Ending> {
  return request({ kind: "answer", scene: scene.id ?? "", entry: entry.id, key: question.key, answer, remember });
}
