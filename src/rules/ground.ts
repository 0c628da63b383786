import type { Area } from "../geometry/types";
import type { Battlefield, Extent, Patch, Plane } from "./battlefield";
import type { PatchChange } from "./draft";
import { rulesetOf } from "./ids";
import type { Layer } from "./ruleset";

export const onLevel = (extent: Extent, level: string | null): boolean =>
  level === null || extent.levels.length === 0 || extent.levels.includes(level);

/** Whether something at this height is in terrain of this layer and extent. */
export function reaches(layer: Layer, extent: Extent, { elevation, level }: Plane, flying = false): boolean {
  if (!onLevel(extent, level) || elevation < extent.bottom) return false;
  if (layer.id === "ground") return !flying && elevation <= extent.floor;
  return extent.topInclusive ? elevation <= extent.top : elevation < extent.top;
}

/** Where new terrain lies: ground on the plane itself, anything else at every height of its level. */
export function extentOn(layer: Layer, { elevation, level }: Plane): Extent {
  const [bottom, top] = layer.id === "ground" ? [elevation, elevation] : [-Infinity, Infinity];
  return { levels: level === null ? [] : [level], bottom, top, topInclusive: true, floor: elevation };
}

/** A scene's terrain with one event's changes laid over it. */
export class Ground {
  readonly #changed = new Map<string, Patch | undefined>();
  #made = 0;

  constructor(private readonly field: Battlefield) {}

  get(id: string): Patch | undefined {
    return this.#changed.has(id) ? this.#changed.get(id) : this.field.patches.get(id);
  }

  all(): readonly Patch[] {
    return this.#over([...this.field.patches.all()], () => true);
  }

  overlapping(area: Area): readonly Patch[] {
    const base = this.field.patches.overlapping(area);
    return this.#changed.size ? this.#over(base, (patch) => patch.area.overlaps(area)) : base;
  }

  #over(base: readonly Patch[], wanted: (patch: Patch) => boolean): Patch[] {
    const patches = base.filter(({ id }) => !this.#changed.has(id));
    for (const patch of this.#changed.values()) if (patch && wanted(patch)) patches.push(patch);
    return patches;
  }

  layerOf(patch: Pick<Patch, "terrain">): Layer {
    return this.field.catalogue.get("terrain", patch.terrain).layer;
  }

  /** The patches in an area that something on this plane would be in. */
  at(area: Area, plane: Plane, flying = false): readonly Patch[] {
    const patches = this.overlapping(area);
    const reached = (patch: Patch) => reaches(this.layerOf(patch), patch.extent, plane, flying);
    return patches.every(reached) ? patches : patches.filter(reached);
  }

  /** Whether two patches would compete wherever their areas met. */
  rivals(a: Omit<Patch, "id" | "area">, b: Patch): boolean {
    const [layer, other] = [this.layerOf(a), this.layerOf(b)];
    if (layer.conflict === "overlap" || other.conflict === "overlap" || layer.id !== other.id) return false;
    if ((layer.of ?? rulesetOf(a.terrain)) !== (other.of ?? rulesetOf(b.terrain))) return false;
    const [x, y] = [a.extent, b.extent];
    if (x.levels.length && !x.levels.some((level) => onLevel(y, level))) return false;
    if (layer.id === "ground") return x.floor === y.floor;
    return x.bottom === y.bottom || (x.bottom < y.top && y.bottom < x.top);
  }

  add(patch: Omit<Patch, "id">): Patch {
    const made = { ...patch, id: `new-${++this.#made}` };
    this.put(made);
    return made;
  }

  /** A patch left with no area is gone. */
  put(patch: Patch): void {
    this.#changed.set(patch.id, patch.area.empty ? undefined : patch);
  }

  /** Takes an area out of a patch, or all of it. */
  cut(id: string, area?: Area): void {
    const patch = this.get(id);
    if (!patch || (area && !patch.area.overlaps(area))) return;
    this.put({ ...patch, area: area ? patch.area.subtract(area) : this.field.board.nothing });
  }

  changes(): PatchChange[] {
    return [...this.#changed]
      .map(([id, after]) => ({ before: this.field.patches.get(id), after }))
      .filter(({ before, after }) => before ?? after);
  }
}
