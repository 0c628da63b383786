import type { TokenWithActor, Charge } from "../../foundry/system-adapter";
import { settings } from "../../foundry/settings";
import { type Id, shortId } from "../../rules/ids";
import { actorOf } from "./system";

/** Any other terrain is of the type that its id names, such as `ice`, `mud` or `web`. */
const LIQUIDS: readonly Id[] = ["elemental:water", "elemental:oil", "elemental:acid"];

/**
 * The first extra pace of a cost is the system's difficult terrain, which is paid once whatever causes it and which
 * some creatures ignore. Anything dearer is always paid, as core's own cost behaviour is.
 */
export function difficultTerrain(token: TokenWithActor, previewing: boolean): Charge {
  const { isCreature, attributes } = actorOf(token).system;
  if (!isCreature) return () => 0;
  const ignored = attributes?.movement?.ignoredDifficultTerrain ?? new Set();
  const off = settings().get("dnd5e", "movementAutomation") === "none";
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
