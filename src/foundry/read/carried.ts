import * as v from "valibot";
import { carriedAt } from "../../rules/auras";
import type { Placement } from "../../rules/battlefield";
import { carrierOf, isAura, isCarried } from "../../rules/carriers";
import type { Values } from "../../rules/fields";
import { STAYS_SECRET } from "../../rules/secrets";
import { terrainSchema } from "../behaviour";
import { catalogue } from "../rulesets";
import { tokenPosition } from "../versions";
import { boardOf, footprint, wallsOf } from "./board";

/** Whether a Region's data holds an aura or a trail. */
export const holdsCarried = ({ behaviors = [] }: { behaviors?: readonly { system: unknown }[] }): boolean =>
  behaviors.some(({ system }) => v.is(terrainSchema, system) && isCarried({ options: system.options as Values }));

/** An aura or a trail is where its carrier is, whatever its Region says. An aura is secret while that token is hidden. */
export function withCarrier(scene: Scene, placement: Placement): Placement {
  if (!isCarried(placement)) return placement;
  const [board, token] = [boardOf(scene), scene.tokens.get(carrierOf(placement) ?? "")];
  if (!token) return { ...placement, area: board.nothing, whole: placement.area };
  const walls = (level: string | null) => wallsOf(scene, level);
  const scenery = { board, catalogue: catalogue(), groundReach: scene.grid.distance / 2, walls };
  const at = tokenPosition(token);
  const options =
    token.hidden && isAura(placement)
      ? { ...placement.options, secret: true, [STAYS_SECRET]: true }
      : placement.options;
  return { ...placement, options, ...carriedAt(scenery, placement, footprint(board, token, at), at) };
}
