import * as v from "valibot";
import { flag } from "../../rules/fields";
import type { Ruleset } from "../../rules/ruleset";
import { perception } from "../../rules/traps";
import { checks } from "./checks";
import { climb } from "./climbs";
import { arrivalsSchema, haltInZone, recordArrivals, refusesMove } from "./cohorts";
import { endScene, resistDefilement, touchDefilement } from "./defilement";
import { features, presets, qualities } from "./qualities";
import { hides, sizes } from "./ranges";

const SIGHT_OVERRIDES = ["clear-sighted", "in-plain-view"];

/** Legend of the Five Rings, 5th edition: terrain qualities. */
export const l5r: Ruleset = {
  id: "l5r",
  terrains: qualities,
  presets,
  statuses: [{ id: "afflicted", icon: "haunting" }],
  values: [
    perception,
    { id: "fatigue", initial: 0, min: 0, shown: (who) => !who.is("cohort") },
    { id: "resistance", initial: 0, min: 0, shown: (who) => !who.is("cohort") },
    { id: "attrition", initial: 0, min: 0, shown: (who) => who.is("cohort") },
  ],
  traits: ["tainted", "otherworldly", "cohort", ...SIGHT_OVERRIDES],
  gmTraits: SIGHT_OVERRIDES,
  switches: [
    { id: "encounter", type: "choice", choices: ["skirmish", "duel", "mass-battle", "intrigue"], initial: "skirmish" },
    flag("zones"),
  ],
  settings: [flag("entangling-costs-movement"), flag("invocations-are-ranged"), flag("new-terrain-in-duels", true)],
  memory: { arrivals: arrivalsSchema, defiled: v.picklist(["known", "secret"]), defiledTn: v.number() },
  checks,
  sizes,
  hides,
  refusesMove,
  followUps: { defilement: resistDefilement },

  meter(who) {
    const costs = who.play.setting("entangling-costs-movement");
    // A step costs 1 more however the grid counts it; without a grid, a part of a pace costs that part.
    return ({ paces, teleport, left }) =>
      costs && !teleport && features(who, "entangling", left).length ? Math.min(1, paces) : 0;
  },

  on: {
    beforeStep: climb,
    step(who, step) {
      touchDefilement(who);
      recordArrivals(who, step);
      return haltInZone(who, step);
    },
    settled(who) {
      touchDefilement(who);
      recordArrivals(who);
    },
    sceneEnd: endScene,
  },
};
