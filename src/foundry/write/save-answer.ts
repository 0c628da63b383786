import type { Choice } from "../../rules/questions";
import { ourOptions } from "../module";
import { actorSchema } from "../read/characters";
import { changeSetting, setting, type SavedAnswer } from "../settings";
import { asDocument, flagPath, isRecord, readFlags } from "../stored";
import { words } from "../words";
import { asUpdate } from "./apply";

/** Saves a standing answer, or with `null` withdraws it. Nothing is saved into data that cannot be read. */
export async function saveAnswer(actor: Actor | undefined, topic: string, answer: SavedAnswer | null): Promise<void> {
  if (actor) {
    if (!readFlags(actorSchema, actor)) return;
    await asDocument(actor).update(
      asUpdate({ [flagPath(`standing.${topic}`)]: answer }),
      ourOptions({ written: true }),
    );
    return;
  }
  const stored = setting("standing-answers");
  if (!isRecord(stored)) return;
  const { [topic]: _withdrawn, ...others } = stored;
  await changeSetting("standing-answers", answer === null ? others : { ...others, [topic]: answer });
}

/** A number is of its moment, and is not kept. */
export async function saveOption(actor: Actor | undefined, question: Choice, answer: string | number): Promise<void> {
  const option = question.options.find(({ id }) => id === answer);
  if (!option) return;
  const standing = { answer: option.id, prompt: words(question.prompt), label: words(option.label) };
  await saveAnswer(actor, question.topic, standing);
}
