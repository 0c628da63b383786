import type { Character } from "../../rules/character";
import type { Choice } from "../../rules/questions";
import { say } from "../../rules/text";

const options = ["pass", "fail"].map((id) => ({ id, label: say(`l5r.answer.${id}`) }));

/** Asks how a check went. Nobody fails one for being away from the table. */
export const passes = (who: Character, check: Pick<Choice, "topic" | "prompt" | "test"> & { to?: "gm" }): boolean =>
  who.ask({ ...check, options, fallback: "pass" }) === "pass";
