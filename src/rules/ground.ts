import type { Area } from "../geometry/types";
import type { Battlefield, Extent, Placement, Plane } from "./battlefield";
import type { PlacementChange } from "./draft";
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

/** The extent of new terrain: ground lies on the plane itself, and other layers fill every height of the level. */
export function extentOn(layer: Layer, { elevation, level }: Plane): Extent {
  const [bottom, top] = layer.id === "ground" ? [elevation, elevation] : [-Infinity, Infinity];
  return { levels: level === null ? [] : [level], bottom, top, topInclusive: true, floor: elevation };
}

/** A scene's terrain with one event's changes laid over it. */
export class Ground {
  readonly #changed = new Map<string, Placement | undefined>();
  #made = 0;

  constructor(private readonly field: Battlefield) {}

  get(id: string): Placement | undefined {
    return this.#changed.has(id) ? this.#changed.get(id) : this.field.placements.get(id);
  }

  all(): readonly Placement[] {
    return this.#over([...this.field.placements.all()], () => true);
  }

  overlapping(area: Area): readonly Placement[] {
    const base = this.field.placements.overlapping(area);
    return this.#changed.size ? this.#over(base, (placement) => placement.area.overlaps(area)) : base;
  }

  #over(base: readonly Placement[], wanted: (placement: Placement) => boolean): Placement[] {
    const placements = base.filter(({ id }) => !this.#changed.has(id));
    for (const placement of this.#changed.values()) if (placement && wanted(placement)) placements.push(placement);
    return placements;
  }

  layerOf(placement: Pick<Placement, "terrain">): Layer {
    return this.field.catalogue.get("terrain", placement.terrain).layer;
  }

  /** The placements in an area that something on this plane would be in. */
  at(area: Area, plane: Plane, flying = false): readonly Placement[] {
    const placements = this.overlapping(area);
    const reached = (placement: Placement) => reaches(this.layerOf(placement), placement.extent, plane, flying);
    return placements.every(reached) ? placements : placements.filter(reached);
  }

  /** Whether two placements cannot share a space, so that one has to give way where their areas overlap. */
  rivals(a: Omit<Placement, "id" | "area">, b: Placement): boolean {
    const [layer, other] = [this.layerOf(a), this.layerOf(b)];
    if (layer.conflict === "overlap" || other.conflict === "overlap" || layer.id !== other.id) return false;
    if ((layer.of ?? rulesetOf(a.terrain)) !== (other.of ?? rulesetOf(b.terrain))) return false;
    const [x, y] = [a.extent, b.extent];
    if (x.levels.length && !x.levels.some((level) => onLevel(y, level))) return false;
    if (layer.id === "ground") return x.floor === y.floor;
    return x.bottom === y.bottom || (x.bottom < y.top && y.bottom < x.top);
  }

  add(placement: Omit<Placement, "id">): Placement {
    const made = { ...placement, id: `new-${++this.#made}` };
    this.put(made);
    return made;
  }

  /** A placement left with no area is gone. */
  put(placement: Placement): void {
    this.#changed.set(placement.id, placement.area.empty ? undefined : placement);
  }

  /** Takes an area out of a placement, or all of it. */
  cut(id: string, area?: Area): void {
    const placement = this.get(id);
    if (!placement || (area && !placement.area.overlaps(area))) return;
    this.put({ ...placement, area: area ? placement.area.subtract(area) : this.field.board.nothing });
  }

  changes(): PlacementChange[] {
    return [...this.#changed]
      .map(([id, after]) => ({ before: this.field.placements.get(id), after }))
      .filter(({ before, after }) => before ?? after);
  }
}
