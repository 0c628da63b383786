import type { Patch } from "../../rules/battlefield";
import { onLevels } from "../core";
import { derivedData, derivedWrites } from "../derived";
import { terrainOf } from "../read/terrain-index";
import type { Data, Write } from "../write/writes";
import { cover } from "./cover";

/** For each kind of terrain on each floor. Every light costs every client a sweep of the walls. */
const MOST_LIGHTS = 12;

function lightsOf(scene: Scene): Data[] {
  const index = terrainOf(scene);
  const { board, rules } = index;
  const fires = new Map<string, [Patch, ...Patch[]]>();
  for (const patch of index.all()) {
    if (!rules.get("terrain", patch.terrain).light || patch.options.secret) continue;
    const key = [patch.terrain, patch.extent.floor, patch.extent.levels].join();
    if (!fires.get(key)?.push(patch)) fires.set(key, [patch]);
  }
  return [...fires.values()].flatMap((patches) => {
    const [{ terrain, extent }] = patches;
    const { light = 0, look } = rules.get("terrain", terrain);
    return cover(board, board.union(patches.map(({ area }) => area)), MOST_LIGHTS).map(({ x, y, radius }) =>
      derivedData({
        x: Math.round(x),
        y: Math.round(y),
        elevation: extent.floor,
        ...onLevels(extent.levels),
        config: {
          dim: Math.ceil((radius / board.grid.size + light) * scene.grid.distance * 100) / 100,
          bright: 0,
          color: look.colour,
          alpha: 0.2,
        },
      }),
    );
  });
}

/** The writes that give a scene exactly the lights that its terrain sheds. */
export const planLights = (scene: Scene): Write[] =>
  derivedWrites(scene, "AmbientLight", scene.lights.contents, lightsOf(scene));
