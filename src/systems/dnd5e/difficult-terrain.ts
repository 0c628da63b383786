import type { TokenWithActor, Charge } from "../../foundry/system-adapter";
import { type Id, shortId } from "../../rules/ids";
import { systemSetting } from "../system";
import { actorOf } from "./system";

/** Any other terrain is of the type that its id names, such as `ice`, `mud` or `web`. */
const LIQUIDS: readonly Id[] = ["water", "deep-water", "current", "charged-water", "oil", "acid"].map(
  (id) => `elemental:${id}`,
);

/**
 * The first extra pace of a cost is the system's difficult terrain, which is paid once whatever causes it and which
 * some creatures ignore. Anything dearer is always paid, as core's own cost behaviour is.
 */
export function difficultTerrain(token: TokenWithActor, previewing: boolean): Charge {
  const { isCreature, attributes } = actorOf(token).system;
  if (!isCreature) return () => 0;
  const ignored = attributes?.movement?.ignoredDifficultTerrain ?? new Set();
  // dnd5e 5.1 has the second setting, and later releases have the first.
  const off =
    systemSetting("dnd5e", "movementAutomation") === "none" ||
    systemSetting("dnd5e", "disableMovementAutomation") === true;
  const exempt = off || ignored.has("all") || ignored.has("nonmagical");
  const preview = previewing && !game.user.isGM && canvas.visibility?.tokenVision === true;
  const crowded = (space: Gaps.Offset) =>
    (canvas.tokens as Gaps.TokenLayer5e).isOccupiedGridSpaceDifficult(space, token.object, { preview });

  return ({ extra, distance, terrains, segment, spaces }) => {
    const waived =
      exempt ||
      (terrains.length > 0 && terrains.every((id) => ignored.has(LIQUIDS.includes(id) ? "liquid" : shortId(id)))) ||
      Boolean(segment.terrain?.difficultTerrain) ||
      spaces.some(crowded);
    return waived ? Math.max(0, extra - distance) : extra;
  };
}
