import { createWorld } from "../../sandbox/node/world.js";
import { manifest } from "../module.js";

export const LIMITS = { id: "limits", documentTypes: { RegionBehavior: { limitRange: {} } } };

export const spaces = (...pairs) => ({ spaces: pairs.map(([j, i]) => ({ i, j })) });

/** A world with a GM, a player named ana and an active scene. `settings` are the module's, by their short keys. */
export async function openTable({ settings = {}, ...options }) {
  const world = await createWorld({
    ...options,
    settings: Object.fromEntries(Object.entries(settings).map(([key, value]) => [`${manifest.id}.${key}`, value])),
    users: [
      { name: "gm", role: 4 },
      { name: "ana", role: 1 },
    ],
  });
  const [gm, ana] = [await world.join("gm"), await world.join("ana")];
  await world.advance(3000);
  const { Actor, Combat, Scene } = gm.globals;
  const { api } = gm.game.modules.get(manifest.id);
  const scene = await world.run(Scene.create({ name: "Saved", active: true, width: 2000, height: 2000, padding: 0 }));

  return {
    ...{ world, gm, ana, api, scene },

    /** One of ana's. `actor` is more data for its actor. */
    async addToken(name, [column, row], { actor, ...more } = {}) {
      const type = gm.game.documentTypes.Actor.find((each) => each !== "base");
      const { id: actorId } = await world.run(Actor.create({ name, type, ownership: { [ana.user.id]: 3 }, ...actor }));
      const data = { name, actorId, actorLink: true, x: column * 100, y: row * 200, ...more };
      return (await world.run(scene.createEmbeddedDocuments("Token", [data])))[0];
    },

    /** A combat that has not started, with Initiative from 9 downwards. */
    addCombat(tokens) {
      const combatants = tokens.map(({ id, actorId }, row) => ({
        tokenId: id,
        actorId,
        sceneId: scene.id,
        initiative: 9 - row,
      }));
      return world.run(Combat.create({ scene: scene.id, active: true, combatants }));
    },

    /** Answers the one open question with "Always answer this way" ticked, as a client other than the writer sends it. */
    answerAlways(client, answer) {
      const [entry, key] = api.questions()[0].id.split(/\/(.*)/);
      const request = { kind: "answer", scene: scene.id, entry, key, answer, remember: true };
      const nonce = client.globals.foundry.utils.randomID();
      client.game.socket.emit(`module.${manifest.id}`, { type: "request", nonce, request });
    },

    /** Plays the steps, and gives the world's documents. */
    async save(...steps) {
      for (const step of steps) {
        const outcome = await world.run(step());
        if (Object.hasOwn(outcome ?? {}, "refused") && outcome.refused)
          throw new Error(`${step} was refused: ${outcome.refused}`);
        await world.advance(2000);
      }
      if (world.errors.length) throw world.errors[0];
      return world.dump();
    },
  };
}
