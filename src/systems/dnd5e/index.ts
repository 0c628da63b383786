import type { SystemAdapter } from "../../foundry/system-adapter";
import { watchConditions } from "../d20/conditions";
import { saveIn } from "../d20/saves";
import { isNpc, isVehicle } from "../d20/wounds";
import { generic } from "../generic";
import { conditionOf, conditions } from "./conditions";
import { difficultTerrain } from "./difficult-terrain";
import { actorOf } from "./system";
import { damageWrites, dealDamage } from "./damage";
import { watchSpells } from "./spells";

export const dnd5e: SystemAdapter = {
  ...generic,
  rulesets: ["elemental"],
  statuses: conditions,
  charge: difficultTerrain,
  isLifeless: (token) => generic.isLifeless(token) || isVehicle(token),
  // An NPC whose hit points were never filled in is not dead.
  diesAtZero: (token) => isNpc(token) && Boolean(actorOf(token).system.attributes?.hp?.max),
  harm: damageWrites,
  deal: dealDamage,

  roller(token, test) {
    const actor = actorOf(token);
    const asked = saveIn(test, { fortitude: "con", reflex: "dex", will: "wis" });
    if (!asked || !Object.hasOwn(actor.system.abilities ?? {}, asked.save)) return undefined;
    return async () => {
      const [roll] = (await actor.rollSavingThrow({ ability: asked.save, target: asked.dc })) ?? [];
      return roll && (roll.isSuccess ? "pass" : "fail");
    };
  },

  start() {
    watchConditions("ActiveEffect", (effect, id) => effect.id === conditionOf(id)?._id);
    watchSpells();
  },
};
