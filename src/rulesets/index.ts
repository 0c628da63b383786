import type { Ruleset } from "../rules/ruleset";
import { forge } from "./forge";

/** In the order in which they act, when several are enabled. */
export const builtInRulesets: readonly Ruleset[] = [
  // One to a line.
  forge,
];
