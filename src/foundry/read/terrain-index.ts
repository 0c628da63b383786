import type { Area, AreaIndex, Board } from "../../geometry/types";
import type { Placement, Placements } from "../../rules/battlefield";
import type { Catalogue } from "../../rules/catalogue";
import { catalogue } from "../rulesets";
import { boardOf } from "./board";
import { placementsOf, sourceOf } from "./regions";

/**
 * A scene's terrain by space. The Regions are the only truth: this is derived from them, and a Region is read again
 * only after it changed. Until then its placements stay the same objects, so a drawing can tell what to redraw.
 */
class TerrainIndex implements Placements {
  readonly #byRegion = new Map<string, Placement[]>();
  readonly #byId = new Map<string, Placement>();
  readonly #index: AreaIndex<Placement>;
  readonly stale: Set<string>;

  constructor(
    private readonly scene: Scene,
    readonly board: Board,
    readonly rules: Catalogue,
  ) {
    this.#index = board.index();
    this.stale = new Set(scene.regions.keys());
  }

  refresh(): this {
    for (const id of this.stale) {
      for (const placement of this.#byRegion.get(id) ?? []) {
        this.#index.remove(placement);
        this.#byId.delete(placement.id);
      }
      const region = this.scene.regions.get(id);
      const placements = region ? placementsOf(this.scene, sourceOf(region), region) : [];
      for (const placement of placements) {
        this.#index.add(placement, placement.area);
        this.#byId.set(placement.id, placement);
      }
      if (placements.length) this.#byRegion.set(id, placements);
      else this.#byRegion.delete(id);
    }
    this.stale.clear();
    return this;
  }

  get size(): number {
    return this.#byId.size;
  }

  all(): Iterable<Placement> {
    return this.#byId.values();
  }

  get(id: string): Placement | undefined {
    return this.#byId.get(id);
  }

  overlapping(area: Area): readonly Placement[] {
    return this.#index.overlapping(area);
  }

  ofRegion(id: string): readonly Placement[] {
    return this.#byRegion.get(id) ?? [];
  }
}

const indexes = new WeakMap<Scene, TerrainIndex>();

export function terrainOf(scene: Scene): TerrainIndex {
  const [board, rules] = [boardOf(scene), catalogue()];
  const known = indexes.get(scene);
  if (known?.board === board && known.rules === rules) return known.refresh();
  const index = new TerrainIndex(scene, board, rules);
  indexes.set(scene, index);
  return index.refresh();
}

export function regionChanged(scene: Scene, region: string): void {
  indexes.get(scene)?.stale.add(region);
}

export const forgetTerrain = (scene: Scene): void => void indexes.delete(scene);
