import { seededRandom } from "../../sandbox/foundry/random.js";
import { createWorld } from "../../sandbox/node/world.js";
import { CLIENTS } from "../scenario/world.js";

export const MODULE = "living-terrain";
export const INJECTED = "injected fault";

/** Play stays in a square of this many spaces. The probe's lane lies outside it. */
export const ARENA = 10;
const LANE = 18;
const FIGHTERS = 6;

export const apiOf = (client) => client.game.modules.get(MODULE).api;

/** Five clients on one scene, and the seeded chance that drives them. */
export class SoakTable {
  /** One for each of the crowd's tabs; `null` while it is closed. */
  tabs = [];
  /** How often the probe has walked through its acid, which gives exactly 1 stress each time. */
  crossings = 0;

  static async open({ seed, ...options }) {
    const users = [...new Map(CLIENTS.crowd.map(({ name, role }) => [name, { name, role }])).values()];
    const settings = { [`${MODULE}.rulesets`]: ["forge", "realms"], [`${MODULE}.question-timeout`]: 20 };
    const world = await createWorld({ ...options, seed, users, settings });
    const table = Object.assign(new SoakTable(), { world, random: seededRandom(seed + 1) });
    for (const index of CLIENTS.crowd.keys()) await table.join(index);
    await world.advance(3000);
    await table.#setUp();
    return table;
  }

  async #setUp() {
    const { globals } = this.gm;
    const scene = await globals.Scene.create({ name: "Soak", active: true, width: 2000, height: 2000, padding: 0 });
    await this.world.settle();
    const lane = { spaces: [{ i: LANE, j: 1 }] };
    await this.world.run(apiOf(this.gm).place(scene, "forge:corrosive", lane, { permanent: true }));
    const players = globals.game.users.filter(({ isGM }) => !isGM);
    for (let index = 0; index <= FIGHTERS; index++) {
      const [name, ownership] = [index ? `Fighter ${index}` : "Probe", { [players[index % 2].id]: 3 }];
      const flags = { [MODULE]: { version: 1, traits: index % 2 ? ["realms:immune-lava"] : [] } };
      const actor = await globals.Actor.create({
        name,
        type: globals.game.documentTypes.Actor.at(-1),
        ownership,
        flags,
      });
      await scene.createEmbeddedDocuments("Token", [
        index ? this.tokenFor(actor) : { name, actorId: actor.id, x: 0, y: LANE * 100 },
      ]);
    }
    await this.world.settle();
  }

  async join(index) {
    const { name, canvas = true } = CLIENTS.crowd[index];
    const tab = (this.tabs[index] = await this.world.join(name, { canvas }));
    // Only the tab that made a move can release it.
    tab.moves = new Set();
    tab.globals.Hooks.on("preMoveToken", (_, { id }) => void tab.moves.add(id));
  }

  get clients() {
    return this.tabs.filter((tab) => tab !== null);
  }

  /** Any GM's client, if one is open. */
  get gm() {
    return this.pick(this.clients.filter(({ user }) => user.isGM));
  }

  sceneOf = (client) => client.game.scenes.contents[0];

  below = (limit) => Math.floor(this.random() * limit);

  pick = (list) => list[this.below(list.length)];

  point = () => ({ x: this.below(ARENA) * 100, y: this.below(ARENA) * 100 });

  tokenFor = ({ id, name }) => ({ name, actorId: id, actorLink: /[1-3]/.test(name), ...this.point() });

  /** A client, and a token of the arena that its user owns. */
  handled(client = this.pick(this.clients)) {
    const tokens = client ? this.sceneOf(client).tokens.filter(({ name, isOwner }) => name !== "Probe" && isOwner) : [];
    return { client, token: this.pick(tokens) };
  }
}
