import { wholeOf } from "../../rules/ground";
import { documentsOf, ownBehaviours, sourceOf } from "../read/regions";
import { terrainOf } from "../read/terrain-index";
import { heightsOf } from "../versions";
import { holds, update, type Write } from "./writes";

/** The writes that bring the Regions of auras and trails to their carriers, for Foundry's own tools and other modules. */
export function planCarriedRegions(scene: Scene): Write[] {
  const index = terrainOf(scene);
  return index.carried().flatMap((id) => {
    const placement = index.get(id);
    if (!placement) return [];
    const { region } = documentsOf(scene, placement);
    const wanted = { shapes: wholeOf(placement).shapes(), ...heightsOf(placement.extent) };
    return ownBehaviours(sourceOf(region)).length > 1 || holds(sourceOf(region), wanted) ? [] : update(region, wanted);
  });
}
