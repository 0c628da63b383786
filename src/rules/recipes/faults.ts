import * as v from "valibot";
import { type Phrase, say } from "../text";
import { type Recipe, recipeSchema } from "./schema";

/** One error in a recipe. `place` is a dotted path such as `entry.0.dice`, or empty for the whole recipe. */
export interface Fault {
  readonly place: string;
  readonly reason: Phrase;
}

const MOST_QUOTED = 60;

function reasonOf({ kind, type, message, expected, received, requirement, input }: v.BaseIssue<unknown>): Phrase {
  const given = typeof input === "string" ? `"${input}"` : received;
  const data = { given: given.length > MOST_QUOTED ? `${given.slice(0, MOST_QUOTED)}…` : given };
  if (kind === "validation") return say(`recipe.fault.${message}`, { ...data, limit: Number(requirement) });
  if (expected === "never") return say("recipe.fault.unknown");
  if (input === undefined || (type === "number" && input === null)) return say("recipe.fault.missing");
  return say("recipe.fault.type", { ...data, expected: expected ?? type });
}

/** A recipe with its defaults filled in, or all that is wrong with it. */
export function readRecipe(input: unknown): { recipe: Recipe; faults?: never } | { recipe?: never; faults: Fault[] } {
  const parsed = v.safeParse(recipeSchema, input, { abortPipeEarly: true });
  if (parsed.success) return { recipe: parsed.output };
  return { faults: parsed.issues.map((issue) => ({ place: v.getDotPath(issue) ?? "", reason: reasonOf(issue) })) };
}
