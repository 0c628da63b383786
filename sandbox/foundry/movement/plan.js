import { splitAtBorders } from "./obstacles.js";
import { completePath, fillWaypoints, POSITION, positionOf, samePosition } from "./paths.js";

const TOTALS = ["distance", "cost", "spaces", "diagonals"];
const totals = (value) => Object.fromEntries(TOTALS.map((key) => [key, value(key)]));

export const emptySection = () => ({ waypoints: [], ...totals(() => 0) });

function freeze(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** The path with no checkpoints but those at the `asked` positions, each once and in order. */
function withOnlyCheckpoints(asked, path) {
  let next = 0;
  return path.map((waypoint) => {
    const checkpoint = Boolean(waypoint.checkpoint) && next < asked.length && samePosition(waypoint, asked[next]);
    if (checkpoint) next++;
    return { ...waypoint, checkpoint };
  });
}

/** The whole path that is left, origin first, as terrain, walls and subscribing Regions leave it. */
function route(token, origin, waypoints, constrainOptions) {
  const { object, parent: scene } = token;
  // Whoever asks for a move chooses neither its terrain nor which waypoints are mere steps.
  const given = waypoints.map((waypoint) => ({ ...waypoint, terrain: null, intermediate: false }));
  let [path, constrained] = [fillWaypoints(token, [origin, ...given]), false];
  const asked = path.filter(({ checkpoint }) => checkpoint).map(positionOf);
  if (object)
    [path, constrained] = object.constrainMovementPath(object.createTerrainMovementPath(path), constrainOptions);
  if (token._client.unconfirmed.addedCheckpoints === "ignored") path = withOnlyCheckpoints(asked, path);
  path = splitAtBorders(token, path, [...new Set(scene._watchers.map(({ region }) => region))], { checkpoint: true });
  Object.assign(path.at(-1), { checkpoint: true, intermediate: false });
  return [token._client.unconfirmed.intermediateWaypoints ? completePath(token, path) : path, constrained];
}

function historyOf(token, unrecorded = emptySection()) {
  const waypoints = token.movementHistory;
  const measured = token.measureMovementPath(waypoints);
  const recorded = { waypoints, ...totals((key) => measured[key]) };
  return { recorded, unrecorded, ...totals((key) => recorded[key] + unrecorded[key]) };
}

/**
 * Turns an update that moves a token into the first stretch of that movement, up to the first checkpoint.
 * Returns whether the update goes ahead.
 */
export function planMovement(entry, asked, options) {
  const { document: token, changes } = entry;
  const client = token._client;
  const origin = positionOf(token._source);
  const target = { ...origin, ...positionOf(token.schema.cleanChange(positionOf(changes), "Token")) };
  if (!asked?.waypoints && samePosition(origin, target)) return true;

  const {
    waypoints = [target],
    method = "api",
    constrainOptions = {},
    autoRotate = false,
    showRuler = false,
  } = asked ?? {};
  const { chain = [], unrecorded, subpathId } = asked?._continues ?? {};
  const [path, constrained] = route(token, origin, waypoints, constrainOptions);
  for (const key of POSITION) delete changes[key];
  if (path.every((waypoint) => samePosition(waypoint, origin))) return true;

  const id = client.server.randomID();
  const sums = (token.object ?? token).measureMovementPath(path).waypoints;
  const marks = { userId: client.userId, ...(client.core >= 14 && { subpathId: subpathId ?? id }) };
  const priced = path.map((waypoint, n) => ({
    ...waypoint,
    cost: sums[n].backward?.cost ?? 0,
    movementId: id,
    ...marks,
  }));
  const section = (from, to) => ({
    waypoints: priced.slice(from + 1, to + 1),
    ...totals((key) => sums.slice(from + 1, to + 1).reduce((sum, { backward }) => sum + backward[key], 0)),
  });
  const end = path.findIndex((waypoint, n) => n > 0 && waypoint.checkpoint);
  const [passed, pending] = [section(0, end), section(end, path.length - 1)];
  for (const waypoint of pending.waypoints) waypoint.movementId = null;
  const recorded = method !== "undo" && token._shouldRecordMovementHistory();
  const history = token._source._movementHistory;
  const record = [
    ...history,
    ...(history.length && samePosition(history.at(-1), origin) ? [] : [priced[0]]),
    ...passed.waypoints,
  ];
  if (client.unconfirmed.passedIncludesOrigin) passed.waypoints.unshift(priced[0]);

  const fixed = {
    ...{
      id,
      chain,
      origin,
      destination: positionOf(path[end]),
      passed,
      pending,
      history: historyOf(token, unrecorded),
    },
    ...{ constrained, recorded, method, constrainOptions: { ...constrainOptions } },
    ...(client.core >= 14 && { subpathId: marks.subpathId, split: false, terrainOptions: {}, measureOptions: {} }),
  };
  const movement = Object.defineProperties({ autoRotate, showRuler }, Object.getOwnPropertyDescriptors(freeze(fixed)));
  if (!client.hooks.call("preMoveToken", token, Object.seal(movement), options)) return false;

  Object.assign(changes, movement.destination, recorded && { _movementHistory: JSON.parse(JSON.stringify(record)) });
  options._movement[token.id] = { ...movement, _tab: client.id };
  // A stretch that ends where it began changes no field, and still happens.
  entry.always = true;
  return true;
}
