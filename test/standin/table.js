import { createWorld } from "../../sandbox/node/world.js";

/** A GM and a player on a 20 by 20 scene, without the module. The player owns the unlinked token. */
export async function openTable({ grid = { type: 1 }, token: tokenData, ...options } = {}) {
  const users = [
    { name: "gm", role: 4 },
    { name: "ana", role: 1 },
  ];
  const world = await createWorld({ module: null, users, ...options });
  const [gm, ana] = [await world.join("gm"), await world.join("ana")];
  const scene = await gm.globals.Scene.create({ name: "Field", width: 2000, height: 2000, padding: 0, grid });
  const actor = await gm.globals.Actor.create({ name: "Knight", ownership: { [ana.userId]: 3 }, system: { hp: 5 } });
  const [token] = await scene.createEmbeddedDocuments("Token", [{ actorId: actor.id, ...tokenData }]);
  await world.settle();
  const seenBy = (client, document) => client.globals.fromUuidSync(document.uuid);
  return { world, gm, ana, scene, actor, token, mine: seenBy(ana, token), seenBy };
}

/** The arguments of each call of a hook, from now on. */
export function listen(client, hook) {
  const calls = [];
  client.hooks.on(hook, (...args) => void calls.push(args));
  return calls;
}
