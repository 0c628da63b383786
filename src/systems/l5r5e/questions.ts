import { myQuestions } from "../../foundry/network/submit";
import type { OpenQuestion } from "../../foundry/events/questions";
import { DEFILEMENT_TOPIC } from "./system";

export const defilements = (): OpenQuestion[] =>
  myQuestions().filter(({ question }) => question.topic === DEFILEMENT_TOPIC);

/** The check against defilement that a token still owes. */
export const defilementOf = ({ id, parent }: TokenDocument): OpenQuestion | undefined =>
  defilements().find(({ scene, question }) => scene === parent && question.token === id);
