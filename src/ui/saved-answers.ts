import { templatePath } from "../foundry/module";
import { savedAnswers } from "../foundry/events/saved-answers";

export const SAVED_ANSWERS_PARTIAL = templatePath("saved-answers");

/** The rows for a character's saved answers, or for the GM's if there is no actor. */
export const savedAnswerRows = (actor: Actor | undefined) =>
  Object.entries(savedAnswers(actor)).map(([topic, { prompt, label }]) => ({ topic, prompt, label }));
