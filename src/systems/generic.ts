import type { SystemAdapter } from "../foundry/system-adapter";
import { activeEffects } from "../foundry/write/effects";

/** Any game system: values live in the module's flags, or where the GM maps them, and statuses are Active Effects. */
export const generic: SystemAdapter = {
  rulesets: ["forge"],
  statuses: activeEffects,
  value: () => undefined,
  traits: () => [],
  switch: () => undefined,
  acting: (combat) => combat.combatant ?? undefined,
  harm: () => ({ writes: [] }),
  start: () => undefined,
};
