import type { TokenWithActor, Charge, SystemAdapter } from "../../foundry/system-adapter";
import { watchConditions } from "../d20/conditions";
import { saveIn } from "../d20/saves";
import { isNpc, isVehicle } from "../d20/wounds";
import { generic } from "../generic";
import { effectItems, isItemFor } from "./effects";
import { actorOf } from "./system";
import { damageWrites } from "./damage";

const SAVES = { str: "fortitude", con: "fortitude", dex: "reflex", int: "will", wis: "will", cha: "will" };

/** Degrees of success run from 0, a critical failure, to 3. */
const SUCCESS = 2;

/** Each grade of difficult terrain adds one square, even to a diagonal, and only the worst in a square counts. */
function difficultTerrain(token: TokenWithActor): Charge {
  const square = token.parent?.grid.isSquare ? token.parent.grid.distance : undefined;
  const ignores = (grade: "difficult" | "greater") =>
    actorOf(token).system.movement?.terrain?.[grade].ignored.some(
      ({ environment, feature }) => environment === "all" && feature === "all",
    );
  const ignored = ignores("greater") ? 2 : ignores("difficult") ? 1 : 0;
  return ({ extra, distance, segment }) => {
    const paid = (segment.terrain?.difficulty ?? 1) - 1;
    return distance && Math.max(0, extra / distance - Math.max(paid, ignored)) * (square ?? distance);
  };
}

export const pf2e: SystemAdapter = {
  ...generic,
  rulesets: ["elemental"],
  statuses: effectItems,
  charge: difficultTerrain,
  isLifeless: (token) => generic.isLifeless(token) || isVehicle(token) || actorOf(token).isDead,
  diesAtZero: isNpc,
  harm: damageWrites,

  roller(token, test) {
    const asked = saveIn(test, SAVES);
    const statistic = asked && actorOf(token).getStatistic(asked.save);
    if (!asked || !statistic) return undefined;
    return async () => {
      const degree = (await statistic.roll({ dc: { value: asked.dc }, token }))?.options.degreeOfSuccess;
      return degree === undefined ? undefined : degree >= SUCCESS ? "pass" : "fail";
    };
  },

  start: () => watchConditions("Item", isItemFor),
};
