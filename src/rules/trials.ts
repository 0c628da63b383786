import type { Character } from "./character";
import type { Choice } from "./questions";
import { say } from "./text";

/** A roll that is made at the table, or by a game system's dice, of which the rules need only the outcome. */
interface Trial extends Pick<Choice, "topic" | "prompt" | "test" | "waits"> {
  readonly fallback: "pass" | "fail";
  readonly to?: "gm";
}

const options = ["pass", "fail"].map((id) => ({ id, label: say(`trial.${id}`) }));

export const passes = (who: Character, trial: Trial): boolean => who.ask({ ...trial, options }) === "pass";
