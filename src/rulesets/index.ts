import type { Ruleset } from "../rules/ruleset";
import { elemental } from "./elemental";
import { exalted } from "./exalted";
import { forge } from "./forge";
import { l5r } from "./l5r";
import { realms } from "./realms";

/** In the order in which they act, when several are enabled. */
export const builtInRulesets: readonly Ruleset[] = [
  // One to a line.
  forge,
  l5r,
  realms,
  exalted,
  elemental,
];
