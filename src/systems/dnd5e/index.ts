import type { SystemAdapter } from "../../foundry/system-adapter";
import { watchConditions } from "../d20/conditions";
import { saveIn, skillIn } from "../d20/saves";
import { sizeFor } from "../d20/sizes";
import { isNpc, isVehicle } from "../d20/wounds";
import { generic } from "../generic";
import { conditionOf, conditions } from "./conditions";
import { difficultTerrain } from "./difficult-terrain";
import { actorOf } from "./system";
import { damageWrites, dealDamage } from "./damage";
import { watchSpells } from "./spells";

/** The system's key for any other skill is the first three letters of its name. */
const SKILLS = new Map(
  Object.entries({ perception: "prc", performance: "prf", intimidation: "itm", "sleight of hand": "slt" }),
);

async function answerOf(rolled: Promise<readonly { isSuccess?: boolean }[] | null>): Promise<string | undefined> {
  const [roll] = (await rolled) ?? [];
  return roll && (roll.isSuccess ? "pass" : "fail");
}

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

  creature(token) {
    const { traits, skills, details } = actorOf(token).system;
    return {
      size: sizeFor(traits?.size),
      types: [details?.type?.value ?? []].flat(),
      perception: skills?.prc?.passive,
    };
  },

  roller(token, test) {
    const [actor, check] = [actorOf(token), skillIn(test)];
    const skill = check && (SKILLS.get(check.skill) ?? check.skill.slice(0, 3));
    if (skill && actor.system.skills?.[skill]) return () => answerOf(actor.rollSkill({ skill, target: check.dc }));
    const asked = saveIn(test, { fortitude: "con", reflex: "dex", will: "wis" });
    if (!asked || !Object.hasOwn(actor.system.abilities ?? {}, asked.save)) return undefined;
    return () => answerOf(actor.rollSavingThrow({ ability: asked.save, target: asked.dc }));
  },

  start() {
    watchConditions("ActiveEffect", (effect, id) => effect.id === conditionOf(id)?._id);
    watchSpells();
  },
};
