/** Where walls and Regions cut a path. */
import { boundsOf, crossing } from "../grid/polygons.js";
import { actionOf, completePath, positionOf, samePosition } from "./paths.js";

export function hitsWall(scene, from, to, { type = "move", level } = {}) {
  return scene.walls.some((wall) => {
    if (!wall[type] || wall.isOpen || !wall._onLevel(level)) return false;
    const [x1, y1, x2, y2] = wall.c;
    const side = (x2 - x1) * (from.y - y1) - (y2 - y1) * (from.x - x1);
    if (side === 0 || wall.dir === (side < 0 ? 1 : 2)) return false;
    return crossing(from, to, { x: x1, y: y1 }, { x: x2, y: y2 }) !== null;
  });
}

const between = (from, to, t) => ({
  ...to,
  ...{ x: Math.round(from.x + (to.x - from.x) * t), y: Math.round(from.y + (to.y - from.y) * t) },
  ...{ elevation: from.elevation + (to.elevation - from.elevation) * t },
  ...{ snapped: false, explicit: false, checkpoint: false, intermediate: false },
});

/** The path as far as the first wall, or `null` if it meets none. On a grid it ends in the last space before the wall. */
export function cutAtWalls(token, path) {
  const blocked = (from, to) => {
    const type = actionOf(token, to.action).walls;
    return (
      type && hitsWall(token.parent, token.getCenterPoint(from), token.getCenterPoint(to), { type, level: to.level })
    );
  };
  const n = path.findIndex((to, index) => index > 0 && blocked(path[index - 1], to));
  if (n < 0) return null;
  const [from, to] = [path[n - 1], path[n]];
  if (actionOf(token, to.action).teleport) return path.slice(0, n);
  const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y));
  const stops = token.parent.grid.isGridless
    ? Array.from({ length }, (_, pixel) => between(from, to, (pixel + 1) / length))
    : completePath(token, [from, to]).slice(1);
  const last = stops[stops.findIndex((stop) => blocked(from, stop)) - 1];
  return [...path.slice(0, n), ...(last ? [{ ...last, intermediate: false }] : [])];
}

/** A quick test that rules out the Regions which the token cannot touch along a path. */
function nearnessTo(token, path) {
  const margin = token.parent.grid.size * (1 + Math.max(...path.flatMap(({ width, height }) => [width, height])));
  const { left, top, right, bottom } = boundsOf(path);
  return ({ bounds }) =>
    bounds.right >= left - margin &&
    bounds.bottom >= top - margin &&
    bounds.left <= right + margin &&
    bounds.top <= bottom + margin;
}

/** The first whole-pixel positions along a straight segment at which the token has entered or left the Region. */
function borderCrossings(token, region, from, to) {
  if (!nearnessTo(token, [from, to])(region)) return [];
  const swept = boundsOf([from, to]);
  const rise = (Math.abs(to.elevation - from.elevation) / token.parent.grid.distance) * token.parent.grid.size;
  const length = Math.ceil(Math.max(swept.width, swept.height, rise));
  const inside = (pixel) => token.testInsideRegion(region, positionOf(between(from, to, pixel / length)));
  const found = [];
  for (let pixel = 1, was = length && inside(0); pixel < length; pixel++) {
    if (inside(pixel) === was) continue;
    found.push(pixel / length);
    was = !was;
  }
  return found;
}

/** The path with a waypoint, marked with `marks`, wherever it crosses the border of one of the Regions. */
export function splitAtBorders(token, path, regions, marks = {}) {
  if (!regions.length) return path;
  return path.flatMap((to, n) => {
    if (!n) return [to];
    const from = path[n - 1];
    const { teleport } = actionOf(token, to.action);
    const times = teleport ? [] : regions.flatMap((region) => borderCrossings(token, region, from, to));
    const cuts = [...new Set(times)].sort((a, b) => a - b).map((t) => ({ ...between(from, to, t), ...marks }));
    const last = cuts.at(-1) ?? from;
    const inside = (region, at) => token.testInsideRegion(region, positionOf(at));
    const endsOnBorder =
      !samePosition(last, to) && regions.some((region) => inside(region, last) !== inside(region, to));
    return [...cuts, endsOnBorder ? { ...to, ...marks } : to];
  });
}

/** The path with each segment's terrain. On a grid a step has the terrain of the space that it enters. */
export function withTerrain(token, path, { preview = false } = {}) {
  const { TerrainData } = token._client.globals.CONFIG.Token.movement;
  const near = nearnessTo(token, path);
  const behaviors = token.parent._terrain.filter(({ region }) => near(region));
  const effectsOf = ({ system }, { width, height, shape, level, action }) =>
    system._getTerrainEffects(token, { ...positionOf({ width, height, shape, level }), action, preview });
  const relevant = behaviors.filter((behavior) => path.slice(1).some((to) => effectsOf(behavior, to).length));
  if (!relevant.length) return path;
  const { isGridless } = token.parent.grid;
  const steps = isGridless
    ? splitAtBorders(
        token,
        path,
        relevant.map(({ region }) => region),
      )
    : completePath(token, path);
  return steps.map((to, n) => {
    if (!n) return to;
    const at = positionOf(isGridless && !actionOf(token, to.action).teleport ? between(steps[n - 1], to, 0.5) : to);
    const effects = relevant.flatMap((behavior) =>
      token.testInsideRegion(behavior.region, at) ? effectsOf(behavior, to) : [],
    );
    return { ...to, terrain: effects.length ? TerrainData.resolveTerrainEffects(effects) : null };
  });
}
