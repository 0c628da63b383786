import type { Patch } from "../../rules/battlefield";
import { onLevels } from "../core";
import { derivedData, derivedWrites } from "../derived";
import { terrainOf } from "../read/terrain-index";
import type { Data, Write } from "../write/writes";
import { cover } from "./cover";

/** For each kind of terrain on each floor. Every light costs every client a sweep of the walls. */
const MOST_LIGHTS = 12;

/** A patch stays the same object until its Region changes, so painting other terrain does not cover the fires again. */
const covered = new WeakMap<Scene, { patches: readonly Patch[]; distance: number; lights: Data[] }>();

function lightsOf(scene: Scene, shining: readonly Patch[]): Data[] {
  const { board, rules } = terrainOf(scene);
  const fires = new Map<string, [Patch, ...Patch[]]>();
  for (const patch of shining) {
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
export function planLights(scene: Scene): Write[] {
  const [index, { distance }, last] = [terrainOf(scene), scene.grid, covered.get(scene)];
  const patches = [...index.all()]
    .filter(({ terrain, options }) => index.rules.get("terrain", terrain).light && !options.secret)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const alike = last?.patches.length === patches.length && patches.every((patch, at) => patch === last.patches[at]);
  const lights = alike && last.distance === distance ? last.lights : lightsOf(scene, patches);
  covered.set(scene, { patches, distance, lights });
  return derivedWrites(scene, "AmbientLight", scene.lights.contents, lights);
}
