import { templatePath } from "../foundry/module";
import { savedAnswers } from "../foundry/events/saved-answers";

export const SAVED_ANSWERS_PARTIAL = templatePath("saved-answers");

/** A character's standing answers, or with no actor the GM's. */
export const savedAnswerRows = (actor: Actor | undefined) =>
  Object.entries(savedAnswers(actor)).map(([topic, { prompt, label }]) => ({ topic, prompt, label }));
