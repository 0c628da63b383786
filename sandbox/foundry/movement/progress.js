/** A movement from stretch to stretch. Every client follows it, and the tab that began it drives it. */
import { positionOf } from "./paths.js";
import { emptySection } from "./plan.js";

const underWay = (movement) => ["pending", "paused"].includes(movement.state);

export function currentMovement(token) {
  if (token._state.movement) return token._state.movement;
  const [position, history] = [
    positionOf(token._source),
    { ...emptySection(), recorded: emptySection(), unrecorded: emptySection() },
  ];
  return {
    ...{ id: "", chain: [], origin: position, destination: position, passed: emptySection(), pending: emptySection() },
    ...{ history, constrained: false, recorded: false, method: "api", constrainOptions: {}, autoRotate: false },
    ...{ showRuler: false, user: token._client.user, state: "completed", updateOptions: {} },
  };
}

export async function move(token, waypoints, options = {}) {
  const { method, autoRotate, showRuler, constrainOptions, _continues, ...operation } = options;
  const movement = { [token.id]: { waypoints, method, autoRotate, showRuler, constrainOptions, _continues } };
  // The options come back with the update, and this key tells the stretch that it is ours.
  const ticket = token._client.server.randomID();
  const tickets = (token._state.tickets ??= new Map());
  tickets.set(ticket, null);
  try {
    await token.update({}, { ...operation, movement, _ticket: ticket });
    const run = tickets.get(ticket);
    return run !== null && (token._client.core >= 14 && !_continues ? run.finished : true);
  } finally {
    tickets.delete(ticket);
  }
}

/** JSON has no Infinity, and no classes. */
function revive(client, section) {
  const { TerrainData } = client.globals.CONFIG.Token.movement;
  section.cost ??= Infinity;
  for (const waypoint of section.waypoints) {
    waypoint.cost ??= Infinity;
    waypoint.terrain &&= new TerrainData(waypoint.terrain);
  }
}

/** A stretch has been applied; no hook has fired yet. */
export function arrive(token, options, userId) {
  const { _client: client, _state: state } = token;
  const { _tab, ...stretch } = options._movement[token.id];
  for (const section of [stretch.passed, stretch.pending]) revive(client, section);
  const continues = state.movement && stretch.chain.includes(state.movement.id);
  if (!continues) {
    if (state.movement && underWay(state.movement)) setState(token, "stopped");
    state.run = { constrained: false };
    state.run.finished = new Promise((resolve) => (state.run.finish = resolve));
  }
  const { run } = state;
  const stoppedMeanwhile = continues && state.movement.state === "stopped";
  if (client.core >= 14) Object.assign(stretch, { finished: run.finished, animation: { duration: 0 } });
  Object.assign(run, { stretch, mine: _tab === client.id, holds: new Map(), released: new Set(), leaving: false });
  run.constrained ||= stretch.constrained;
  if (state.tickets?.has(options._ticket)) state.tickets.set(options._ticket, run);

  const own = ["_movement", "_ticket", "movement", "parent", "action", "modifiedTime"];
  const updateOptions = Object.fromEntries(Object.entries(options).filter(([key]) => !own.includes(key)));
  const next = !stretch.pending.waypoints.length ? "completed" : stoppedMeanwhile ? "stopped" : "pending";
  state.movement = Object.freeze({ ...stretch, user: client.game.users.get(userId), state: next, updateOptions });
  client.moving[next === "pending" ? "add" : "delete"](token);

  if (token.rendered && client.unconfirmed.preparedPosition === "trailing") {
    Object.assign(token, { x: stretch.origin.x, y: stretch.origin.y, elevation: stretch.origin.elevation });
    client.setTimeout(() => token.reset(), 50);
  }
}

/** After the `updateToken` hook. */
export function announce(token, options, userId) {
  const client = token._client;
  const { run, movement } = token._state;
  const steps = [
    () => client.hooks.callAll("moveToken", token, run.stretch, options, movement.user),
    () => token.parent._watchers.forEach((behavior) => behavior._reviewToken(token, run.stretch, userId)),
  ];
  for (const step of client.unconfirmed.moveHook === "beforeRegionEvents" ? steps : steps.reverse()) step();
  if (movement.recorded) client.hooks.callAll("recordToken", token);
  if (movement.state === "completed") run.finish(!run.constrained);
  else carryOn(token);
}

function carryOn(token) {
  const { _client: client, _state: state } = token;
  const { run } = state;
  const { id, chain, pending, passed, history, recorded, updateOptions, subpathId, ...rest } = state.movement;
  const next = async () => {
    await token.object?.movementAnimationPromise;
    if (client.closed || state.movement.id !== id || state.movement.state !== "pending" || run.leaving) return;
    run.leaving = true;
    const sum = (key) =>
      key === "waypoints" ? history.unrecorded[key].concat(passed[key]) : history.unrecorded[key] + passed[key];
    const unrecorded = recorded ? undefined : Object.fromEntries(Object.keys(passed).map((key) => [key, sum(key)]));
    const _continues = {
      chain: client.unconfirmed.chainOrder === "oldestFirst" ? [...chain, id] : [id, ...chain],
      unrecorded,
      subpathId,
    };
    const { method, autoRotate, showRuler, constrainOptions } = rest;
    const waypoints = pending.waypoints.filter(({ intermediate }) => !intermediate);
    // The user has already been told of a write that failed.
    const moved = await move(token, waypoints, {
      ...updateOptions,
      method,
      autoRotate,
      showRuler,
      constrainOptions,
      _continues,
    }).catch(() => false);
    if (!moved && state.movement.id === id && underWay(state.movement)) tell(token, "stopped");
  };
  if (run.mine) client.server.clock.defer(() => client.guarded(next));
}

function setState(token, state) {
  const { _client: client, _state: own } = token;
  own.movement = Object.freeze({ ...own.movement, state });
  if (state === "stopped") abandon(token);
  if (state !== "pending") client.hooks.callAll(state === "paused" ? "pauseToken" : "stopToken", token);
}

function tell(token, state) {
  token._client.send({ kind: "movement", tokenUuid: token.uuid, movementId: token.movement.id, state });
  setState(token, state);
}

export function abandon(token) {
  const { run, movement } = token._state;
  if (!run) return;
  if (underWay(movement)) token._state.movement = Object.freeze({ ...movement, state: "stopped" });
  token._client.moving.delete(token);
  for (const resolve of run.holds.values()) resolve(false);
  run.finish(false);
}

function requireMover(token, verb) {
  if (!token.movement.user.isSelf) throw new Error(`Only the User that initiated the movement can ${verb} it.`);
}

export function stop(token) {
  requireMover(token, "stop");
  if (underWay(token.movement)) tell(token, "stopped");
  return token.movement.state === "stopped";
}

export function pause(token, key) {
  requireMover(token, "pause");
  const { run, movement } = token._state;
  if (!run?.mine || run.leaving || !underWay(movement)) return null;
  if (run.holds.has(key)) throw new Error(`The movement was already paused with the key "${key}"`);
  const hold = key ?? Symbol("callback");
  const resumed = new Promise((resolve) => run.holds.set(hold, resolve));
  if (movement.state !== "paused") tell(token, "paused");
  if (run.released.has(hold)) release(token, movement.id, hold);
  return key === undefined ? () => (release(token, movement.id, hold), resumed) : resumed;
}

function release(token, movementId, key) {
  const { run, movement } = token._state;
  if (!run?.mine || movement.id !== movementId) return;
  run.released.add(key);
  if (movement.state !== "paused" || [...run.holds.keys()].some((hold) => !run.released.has(hold))) return;
  for (const resolve of run.holds.values()) resolve(true);
  tell(token, "pending");
  carryOn(token);
}

export function resume(token, movementId, key) {
  token._client.send({ kind: "movement", tokenUuid: token.uuid, movementId, key });
  release(token, movementId, key);
}

export function receiveMovement(client, { tokenUuid, movementId, state, key }) {
  const token = client.globals.fromUuidSync(tokenUuid);
  if (token?.movement.id !== movementId || !underWay(token.movement)) return;
  if (state) setState(token, state);
  else release(token, movementId, key);
}

export function stopMovementsOf(client, user) {
  for (const token of client.moving)
    if (token.movement.user === user && !token._state.run.mine) setState(token, "stopped");
}
