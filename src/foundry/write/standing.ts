import type { Choice } from "../../rules/questions";
import { marked } from "../module";
import { actorSchema } from "../read/characters";
import { changeSetting, setting, type StandingAnswer } from "../settings";
import { asDocument, flagPath, readFlags } from "../stored";
import { words } from "../words";
import { asUpdate } from "./apply";

/** Saved answers by topic: a character's own, or with no actor the GM's. */
export function standingAnswers(actor: Actor | undefined): Readonly<Record<string, StandingAnswer>> {
  return actor ? (readFlags(actorSchema, actor)?.standing ?? {}) : setting("standing-answers");
}

/** Saves a standing answer, or with `null` withdraws it. */
export async function saveAnswer(
  actor: Actor | undefined,
  topic: string,
  answer: StandingAnswer | null,
): Promise<void> {
  if (actor) {
    await asDocument(actor).update(asUpdate({ [flagPath(`standing.${topic}`)]: answer }), marked({ written: true }));
    return;
  }
  const { [topic]: _withdrawn, ...others } = setting("standing-answers");
  await changeSetting("standing-answers", answer === null ? others : { ...others, [topic]: answer });
}

/** Makes one of a question's options its standing answer. A number is of its moment, and is not kept. */
export async function rememberAnswer(scene: Scene, question: Choice, answer: string | number): Promise<void> {
  const option = question.options.find(({ id }) => id === answer);
  if (!option) return;
  const standing = { answer: option.id, prompt: words(question.prompt), label: words(option.label) };
  await saveAnswer(keeperOf(scene, question), question.topic, standing);
}

/** Whose standing answers count. An owner can edit their actor, so a question for the GM never looks there. */
export function keeperOf(scene: Scene, { to, token }: Choice): Actor | undefined {
  return (to === "owner" && token !== null ? scene.tokens.get(token)?.actor : undefined) ?? undefined;
}
