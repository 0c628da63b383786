export const POSITION = ["x", "y", "elevation", "width", "height", "shape", "depth", "level"];

export function positionOf(data) {
  const position = {};
  for (const key of POSITION) if (data[key] !== undefined) position[key] = data[key];
  return position;
}

export const samePosition = (a, b) => POSITION.every((key) => a[key] === b[key]);

export function actionOf(token, name) {
  const action = token._client.globals.CONFIG.Token.movement.actions[name];
  if (!action) throw new Error(`Invalid movement action "${name}"`);
  return action;
}

/** Waypoints with nothing missing: what one leaves out is as it was at the one before. */
export function fillWaypoints(token, waypoints) {
  let last = { ...positionOf(token._source), action: token.movementAction };
  return waypoints.map((given) => {
    const { action = last.action, terrain = null, snapped = false, explicit = false } = given;
    const { checkpoint = false, intermediate = false } = given;
    last = { ...positionOf(last), ...positionOf(given), action, terrain, snapped, explicit, checkpoint, intermediate };
    if (![last.x, last.y, last.elevation].every(Number.isFinite))
      throw new Error("A waypoint's position must be finite");
    actionOf(token, action);
    return Object.assign(last, { x: Math.round(last.x), y: Math.round(last.y) });
  });
}

/** The path with a waypoint in every grid space that it passes through. */
export function completePath(token, waypoints) {
  const { grid } = token.parent;
  return fillWaypoints(token, waypoints).flatMap((to, n, all) => {
    if (!n || grid.isGridless || actionOf(token, to.action).teleport) return [to];
    const from = all[n - 1];
    const offsets = grid.getDirectPath([
      token._anchor({ ...to, x: from.x, y: from.y, elevation: from.elevation }),
      token._anchor(to),
    ]);
    const steps = offsets.slice(1, -1).map((offset) => {
      const { x, y } = token._positionAt(offset, to);
      const elevation = from.elevation === to.elevation ? to.elevation : offset.k * grid.distance;
      const marks = { snapped: true, explicit: false, checkpoint: false, intermediate: true };
      return { ...to, x: Math.round(x), y: Math.round(y), elevation, ...marks };
    });
    return [...steps, to];
  });
}

/** Prices one step: once on a gridless scene, and otherwise once for each space that the token occupies. */
function priceOfStep(token, waypoint, cost, aggregator) {
  const { grid } = token.parent;
  const { unconfirmed } = token._client;
  const { width, height, shape, depth, level, action, terrain } = waypoint;
  const actionConfig = actionOf(token, action);
  const segment = {
    ...positionOf({ width, height, shape, depth, level }),
    action,
    actionConfig,
    terrain,
    teleport: actionConfig.teleport,
  };
  if (grid.isGridless) return (from, to, distance) => cost(from, to, distance, segment);
  const occupied = (anchor) => {
    const k = unconfirmed.costOffsetK === "zero" ? 0 : anchor.k;
    const position = { ...waypoint, ...token._positionAt(anchor, waypoint) };
    return token.getOccupiedGridSpaceOffsets(position).map(({ i, j }) => ({ i, j, k }));
  };
  return (start, end, distance) => {
    const ends = occupied(end);
    const results = occupied(start).map((from, n) => ({
      from,
      to: ends[n],
      cost: cost(from, ends[n], distance, segment),
    }));
    return results.length > 1 || unconfirmed.aggregateSingleSpace
      ? aggregator(results, distance, segment)
      : results[0].cost;
  };
}

export function measurePath(token, waypoints, options = {}) {
  const { grid } = token.parent;
  const { aggregator = token._client.globals.CONFIG.Token.movement.costAggregator } = options;
  const points = fillWaypoints(token, waypoints).map((waypoint, n) => {
    const { teleport, measure } = actionOf(token, waypoint.action);
    const price = waypoints[n].cost ?? options.cost;
    const cost = typeof price === "function" ? priceOfStep(token, waypoint, price, aggregator) : price;
    const [first = { x: 0, y: 0 }] = token._footprint(waypoint).spaces;
    return { x: waypoint.x + first.x, y: waypoint.y + first.y, elevation: waypoint.elevation, teleport, measure, cost };
  });
  return grid.measurePath(points);
}
