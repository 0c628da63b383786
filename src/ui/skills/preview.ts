import { savedAnswerTo } from "../../foundry/events/saved-answers";
import type { Area, Point } from "../../geometry/types";
import type { Battlefield } from "../../rules/battlefield";
import type { GameEvent } from "../../rules/events";
import type { Json } from "../../rules/ids";
import { type Question } from "../../rules/questions";
import { type Outcome, resolve, survey } from "../../rules/resolve";
import { shownField } from "../canvas/shown";

/** The tokens that this user can see on the viewed level, each with what it covers. The topmost comes first. */
export function tokensInView(scene: Scene): { token: TokenDocument; area: Area }[] {
  return survey(shownField(scene))
    .characters()
    .flatMap(({ id, area }) => {
      const token = scene.tokens.get(id);
      return token?.object ? [{ token, area }] : [];
    })
    .reverse();
}

export const tokenAt = (scene: Scene, point: Point): TokenDocument | undefined =>
  tokensInView(scene).find(({ area }) => area.contains(point))?.token;

/** No preview shows a number that dice decide, so any roll will do. */
function suppose(scene: Scene, question: Question): Json {
  return "dice" in question ? 1 : (savedAnswerTo(scene, question) ?? question.fallback);
}

/** What would come of an event if every question got its saved or default answer. Nothing is written. */
export function previewEvent(
  scene: Scene,
  field: Battlefield,
  event: GameEvent,
): Exclude<Outcome, { kind: "question" }> {
  let outcome = resolve(event, field);
  while (outcome.kind === "question") {
    const { question, answers } = outcome;
    if (question.key in answers) return { kind: "refused", reason: "prompt" in question ? question.prompt : "" };
    outcome = resolve(event, field, { ...answers, [question.key]: suppose(scene, question) });
  }
  return outcome;
}
