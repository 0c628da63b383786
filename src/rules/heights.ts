import type { Extent, Plane } from "./battlefield";
import type { Layer } from "./ruleset";

export const onLevel = (extent: Extent, level: string | null): boolean =>
  level === null || extent.levels.length === 0 || extent.levels.includes(level);

/** The elevation of ground terrain of this extent on one level. */
export const floorOn = (extent: Extent, level: string | null): number => extent.floors?.[level ?? ""] ?? extent.floor;

/** Whether something at this height is in a cloud or area of this extent. */
export function fills(extent: Extent, { elevation, level }: Plane): boolean {
  if (!onLevel(extent, level)) return false;
  if (elevation === floorOn(extent, level)) return true;
  return elevation >= extent.bottom && (extent.topInclusive ? elevation <= extent.top : elevation < extent.top);
}

/** Whether something at this height touches ground of this extent. `reach` is half a space, in the scene's units. */
export function touches(extent: Extent, { elevation, level }: Plane, reach: number): boolean {
  const height = elevation - floorOn(extent, level);
  return onLevel(extent, level) && height >= 0 && height < reach;
}

/** Whether one token could be in terrain of both extents, if both are of this layer. */
export function meet(layer: Layer, x: Extent, y: Extent, reach: number): boolean {
  const named = x.levels.length ? x.levels : y.levels;
  const levels = named.length ? named : [null, ...Object.keys({ ...x.floors, ...y.floors })];
  const shared = levels.filter((level) => onLevel(x, level) && onLevel(y, level));
  if (layer.id === "ground") return shared.some((level) => Math.abs(floorOn(x, level) - floorOn(y, level)) < reach);
  return shared.length > 0 && (x.bottom === y.bottom || (x.bottom < y.top && y.bottom < x.top));
}

/** The extent of new terrain: ground lies on the plane itself, and other layers fill every height of the level. */
export function extentOn(layer: Layer, { elevation, level }: Plane): Extent {
  const [bottom, top] = layer.id === "ground" ? [elevation, elevation] : [-Infinity, Infinity];
  return { levels: level === null ? [] : [level], bottom, top, topInclusive: true, floor: elevation };
}

/** The extent of new terrain that comes of other terrain: it is on the same floor of each of the same levels. */
export function extentAfter(layer: Layer, from: Extent): Extent {
  if (from.floors && layer.id === "ground") return from;
  return { ...from, ...extentOn(layer, { elevation: from.floor, level: null }), levels: from.levels };
}

/** A flat Region was laid as ground. If its terrain has become a cloud or an area since, it has no ceiling. */
export const extentIn = (layer: Layer, extent: Extent): Extent =>
  layer.id !== "ground" && extent.bottom === extent.top ? { ...extent, top: Infinity } : extent;
