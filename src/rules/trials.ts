import type { Character } from "./character";
import type { Choice } from "./questions";
import { say } from "./text";

/** A roll that is made at the table, or by a game system's dice, of which the rules need only the outcome. */
interface Trial extends Pick<Choice, "topic" | "prompt" | "test" | "waits"> {
  readonly fallback: "pass" | "fail";
  readonly to?: "gm";
}

export const DEGREES = ["critical-fail", "fail", "pass", "critical-pass"] as const;

export type Degree = (typeof DEGREES)[number];

const optionsOf = (ids: readonly Degree[]) => ids.map((id) => ({ id, label: say(`trial.${id}`) }));

export const passes = (who: Character, trial: Trial): boolean =>
  who.ask({ ...trial, options: optionsOf(["pass", "fail"]) }) === "pass";

export const degreeOf = (who: Character, trial: Trial): Degree =>
  who.ask({ ...trial, options: optionsOf(DEGREES.toReversed()) }) as Degree;

/** A DC of the acting ruleset, as it is in this game system. */
export function dcFor({ play, draft }: Character, dc: number): number {
  const { standardDc } = play.catalogue.rulesets.find(({ id }) => id === play.scope) ?? {};
  const { system } = draft.sheet.base;
  return system && standardDc !== undefined ? dc - standardDc + system.standardDc() : dc;
}
