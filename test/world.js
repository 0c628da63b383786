import { expect, onTestFinished } from "vitest";
import { createWorld } from "../sandbox/node/world.js";

export const SIZE = 100;
const ELECTION_MS = 2000;

/** Spaces from `[column, row]` pairs, as the API takes them. */
export const spaces = (...pairs) => ({ spaces: pairs.map(([j, i]) => ({ i, j })) });

/** One open tab, with short ways to do what a user does there. Tokens go by name. */
class Seat {
  constructor(table, client) {
    Object.assign(this, { table, client, game: client.game, globals: client.globals });
  }

  get api() {
    return this.game.modules.get("living-terrain").api;
  }

  get scene() {
    return this.game.scenes.get(this.table.sceneId);
  }

  get combat() {
    return this.game.combats.contents[0];
  }

  get notices() {
    return this.client.notifications.map(({ message }) => message);
  }

  token(name) {
    return this.scene.tokens.find((token) => token.name === name);
  }

  /** Values and statuses by their short ids, and the `[column, row]` where it stands. */
  sheet(name) {
    const short = (id) => id.slice(id.indexOf(":") + 1);
    const { values, statuses, terrain } = this.api.character(this.token(name));
    const { x, y } = this.token(name)._source;
    const numbers = Object.fromEntries(Object.entries(values).map(([id, value]) => [short(id), value]));
    return {
      ...numbers,
      statuses: [...statuses].map(short),
      terrain: [...terrain].map(short),
      at: [x / SIZE, y / SIZE],
    };
  }

  async move(name, [column, row], options = {}) {
    void this.token(name).move({ x: column * SIZE, y: row * SIZE }, { method: "dragging", ...options });
    await this.table.world.settle();
  }

  /** Answers the oldest question that this user may answer. */
  answer(value) {
    return this.table.world.run(this.api.answer(this.api.questions()[0].id, value));
  }

  /** The text of each chat card, oldest first. */
  cards() {
    return this.game.messages.contents.map(({ content }) =>
      content
        .replace(/<[^>]*>/g, " ")
        .replace(/\s+/g, " ")
        .trim(),
    );
  }
}

/**
 * A headless table with the built module: a GM named `gm`, any players named, and an active scene of 20 by 20 spaces.
 * Other options are those of `createWorld`. The test fails if a client throws, unless it empties `world.errors`.
 */
export async function openWorld({ players = [], gms = [], scene = {}, ...options } = {}) {
  const users = [...["gm", ...gms].map((name) => ({ name, role: 4 })), ...players.map((name) => ({ name, role: 1 }))];
  const settings = { "living-terrain.greeted": true, ...options.settings };
  const world = await createWorld({ users, ...options, settings });
  onTestFinished(() => expect(world.errors).toEqual([]));

  const table = {
    world,
    run: (promise) => world.run(promise),

    async join(name, how) {
      const seat = new Seat(table, await world.join(name, how));
      await world.advance(ELECTION_MS);
      return seat;
    },

    /** `owner` is a player's name. The rest is token data, such as `actorLink` or `hidden`. */
    async addToken(name, [column, row], { owner, actor, actorData, ...data } = {}) {
      const { globals, game, scene } = table.gm;
      const ownership = owner ? { [game.users.find((user) => user.name === owner).id]: 3 } : {};
      const type = game.documentTypes.Actor.find((each) => each !== "base");
      const { id } = actor ?? (await world.run(globals.Actor.create({ name, type, ownership, ...actorData })));
      const token = { name, actorId: id, actorLink: true, x: column * SIZE, y: row * SIZE, ...data };
      return (await world.run(scene.createEmbeddedDocuments("Token", [token])))[0];
    },

    place: (terrain, pairs, given) => world.run(table.gm.api.place(table.gm.scene, terrain, spaces(...pairs), given)),

    /** Starts a combat in which the tokens act in this order. */
    async fight(...names) {
      const { globals, scene } = table.gm;
      const combatants = names.map((name, index) => {
        const { id, actorId } = table.gm.token(name);
        return { tokenId: id, sceneId: scene.id, actorId, initiative: names.length - index };
      });
      const combat = await world.run(globals.Combat.create({ scene: scene.id, active: true }));
      await world.run(combat.createEmbeddedDocuments("Combatant", combatants));
      await world.run(combat.startCombat());
      return combat;
    },

    /** Fixes the next dice of a seat, each as `[face, faces]`. */
    loadDice(seat, ...dice) {
      seat.globals.CONFIG.Dice.randomUniform = () => {
        const [face, faces] = dice.shift();
        return 1 - (face - 0.5) / faces;
      };
    },
  };

  table.gm = await table.join("gm");
  const data = { name: "Field", active: true, width: 20 * SIZE, height: 20 * SIZE, padding: 0, ...scene };
  table.sceneId = (await world.run(table.gm.globals.Scene.create(data))).id;
  for (const name of [...gms, ...players]) table[name] = await table.join(name);
  return table;
}
