import * as v from "valibot";
import type { Choice } from "../../rules/questions";
import { actorSchema } from "../read/characters";
import { answerSchema, soundEntries, type SavedAnswer } from "../settings";
import { readFlags } from "../stored";

/** Saved answers by topic: a character's own, or with no actor the GM's. */
export function savedAnswers(actor: Actor | undefined): Readonly<Record<string, SavedAnswer>> {
  return actor
    ? (readFlags(actorSchema, actor)?.standing ?? {})
    : soundEntries("standing-answers", (entry) => v.is(answerSchema, entry));
}

/** Makes one of a question's options its standing answer. */
export const rememberAnswer = async (scene: Scene, question: Choice, answer: string | number): Promise<void> =>
  (await import("../write/save-answer")).saveOption(keeperOf(scene, question), question, answer);

/** Whose standing answers count. An owner can edit their actor, so a question for the GM never looks there. */
export function keeperOf(scene: Scene, { to, token }: Choice): Actor | undefined {
  return (to === "owner" && token !== null ? scene.tokens.get(token)?.actor : undefined) ?? undefined;
}
