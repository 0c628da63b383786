import type { Ruleset } from "../../rules/ruleset";
import { perception } from "../../rules/traps";
import { commandSchema, meter, refusesTooFar, spend } from "./commands";
import { barred, checks, forcedInto, placedUnder } from "./hazards";
import { alternate, phaseSwitches } from "./phase";
import { idleImmunities, immunities, terrains } from "./terrains";
import { AFFINITY, holds, teamSwitches } from "./units";

/** Circle of Realms: hindering and hazardous ground, by day and night. */
export const realms: Ruleset = {
  id: "realms",
  terrains,
  statuses: [
    { id: "dead", icon: "tombstone", defeats: true },
    { id: "wading", icon: "swimfins" },
    { id: "affinity", icon: "linked-rings", unlisted: true },
  ],
  values: [perception, { id: "movement", initial: null, min: 0 }],
  traits: [...immunities, AFFINITY],
  idleTraits: idleImmunities,
  switches: [...phaseSwitches, ...teamSwitches],
  memory: { command: commandSchema },
  checks,
  holds,
  meter,
  refusesMove: (who, _how, steps) => barred(who, steps) ?? refusesTooFar(who, steps),
  on: {
    step(who, step) {
      if (step.forced) return forcedInto(who, step);
      spend(who, step);
      return undefined;
    },
    placedUnder,
    roundEnd: alternate,
  },
};
