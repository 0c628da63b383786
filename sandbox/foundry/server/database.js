import { adoptInDelta, applyDelta } from "../data/delta.js";
import { merged, overTheWire } from "../data/objects.js";
import { checkPermission } from "./permissions.js";
import { Record } from "./record.js";

/** The collections of a token's actor, made afresh from the base actor and the delta. */
function syntheticActors(server, token) {
  const base = server.world.Actor.get(token.data.actorId);
  if (!base || token.data.actorLink) return new Map();
  const data = overTheWire(applyDelta(base.toJSON(), token.data.delta));
  return new Map([[data._id, new Record(server, "Actor", data, token)]]);
}

/** Walks down to the collection that a write addresses. */
function locate(server, type, parentUuid) {
  const steps = [...(parentUuid?.split(".") ?? []), type];
  const place = { parent: null, token: null, inActor: [] };
  for (let n = 0; ; n += 2) {
    if (steps[n] === "Actor" && place.parent?.type === "Token") {
      Object.assign(place, { token: place.parent, inActor: steps.slice(n + 2) });
      place.records = place.actors = syntheticActors(server, place.token);
    } else place.records = (place.parent?.children ?? server.world)[steps[n]];
    if (!place.records) throw new Error(`${steps[n]} is not a valid document type here`);
    if (n === steps.length - 1) return place;
    place.parent = place.records.get(steps[n + 1]);
    if (!place.parent) throw new Error(`The parent document ${parentUuid} does not exist`);
  }
}

function storeInDelta(server, { token, actors, inActor: [type, ownerId] }, result) {
  const actor = actors.get(token.data.actorId);
  let { delta } = token.data;
  if (!type) delta = result.reduce((so, changes) => merged(so, changes), delta);
  else {
    const inherited = server.world.Actor.get(token.data.actorId).children[type];
    for (const id of ownerId ? [ownerId] : result.map((entry) => entry._id ?? entry)) {
      delta = adoptInDelta(delta, actor.embedded[type], id, actor.children[type].get(id)?.toJSON(), inherited.has(id));
    }
  }
  token.data = { ...token.data, delta };
  return { tokenUuid: `Scene.${token.parent.data._id}.Token.${token.data._id}`, delta };
}

/** Checks a whole write, and returns the function that applies it and gives the message for the clients. */
export function prepareWrite(server, user, { action, type, parentUuid, data, updates, ids, options }) {
  const place = locate(server, type, parentUuid);
  const { records, parent } = place;
  const existing = (id, changes) => {
    if (!records.has(id)) throw new Error(`${type} "${id}" does not exist!`);
    checkPermission(user, action, records.get(id), changes);
  };
  const fresh = new Map();
  for (const entry of data ?? []) {
    const record = new Record(server, type, options.keepId ? entry : { ...entry, _id: null }, parent);
    const id = record.data._id;
    if (records.has(id) || fresh.has(id))
      throw new Error(`The _id [${id}] already exists within the ${type} collection`);
    checkPermission(user, action, record);
    if (record.data.ownership && (!parent || type === "Region")) record.update({ ownership: { [user._id]: 3 } });
    fresh.set(id, record);
  }
  for (const changes of updates ?? []) existing(changes._id, changes);
  for (const id of ids ?? []) existing(id);

  return () => {
    for (const [id, record] of fresh) records.set(id, record);
    for (const changes of updates ?? []) records.get(changes._id).update(changes);
    for (const id of ids ?? []) records.delete(id);
    if (type === "Combatant" && "combatTurn" in options) parent.update({ turn: options.combatTurn });
    const result = updates ?? ids ?? Array.from(fresh.values(), (record) => record.toJSON());
    const synthetic = place.token && storeInDelta(server, place, result);
    return { kind: "write", action, type, parentUuid, result, options, userId: user._id, synthetic };
  };
}
