import { createWorld } from "../../sandbox/node/world.js";
import { blockOf, SIZE } from "./fields.js";
import { driftingClouds } from "./clouds.js";
import { agree, median } from "./measure.js";

// The built module on the stand-in, with one GM.

async function open(tokens, columns = 50, settings = {}) {
  const world = await createWorld({ core: 14, settings });
  const { game, globals } = await world.join("gm");
  await world.advance(2000);
  const scene = await globals.Scene.create({ name: "Bench", active: true, width: 8000, height: 8000, padding: 0 });
  const { id: actorId } = await globals.Actor.create({ name: "Soldier", type: game.documentTypes.Actor.at(-1) });
  const at = (n) => ({ x: (1 + (n % columns)) * SIZE, y: (1 + Math.floor(n / columns)) * SIZE });
  const data = Array.from({ length: tokens }, (_, n) => ({
    name: `Soldier ${n}`,
    actorId,
    actorLink: false,
    ...at(n),
  }));
  await world.run(scene.createEmbeddedDocuments("Token", data));
  const { api } = game.modules.get("living-terrain");

  return {
    ...{ world, scene, api },
    place: (terrain, spaces) => world.run(api.place(scene, terrain, { spaces }, { permanent: true })),
    async fight() {
      const combatants = scene.tokens.map(({ id }, n) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: -n }));
      const combat = await globals.Combat.create({ scene: scene.id, active: true, combatants });
      await world.run(combat.startCombat());
      return combat;
    },
    /** The write calls that something causes, leaving out those that the user's own action is. */
    async writes(action, own = []) {
      world.server.log.length = 0;
      await world.run(action());
      agree("errors", world.errors, []);
      return world.server.log.filter(({ type, options }) => options?.livingTerrain?.written || !own.includes(type));
    },
  };
}

/** The turns that are timed at a stretch. */
const SLICE = 50;

/** Every token ends its turn in acid, so each turn has its value, its card and its log entry to write. */
async function battle(tokens) {
  const { world, scene, api, place, fight } = await open(tokens);
  await place(
    "forge:corrosive",
    Array.from({ length: 500 }, (_, n) => ({ i: 1 + Math.floor(n / 50), j: 1 + (n % 50) })),
  );
  const combat = await fight();
  let turns = 0;
  return async () => {
    const start = performance.now();
    for (let turn = 0; turn < SLICE; turn++) await world.run(combat.nextTurn());
    const time = performance.now() - start;
    turns += SLICE;
    if (turns % tokens === 0) {
      const stress = scene.tokens.map((token) => api.character(token).values["forge:stress"]);
      agree("turns", new Set(stress), new Set([turns / tokens]));
    }
    return time;
  };
}

export async function turnGrowth() {
  const slices = 10;
  const [small, large] = [await battle(SLICE), await battle(slices * SLICE)];
  // Until its log is full a turn is cheaper, so each battle gets there first.
  for (const play of [small, small, large, large]) await play();
  const ratios = [];
  for (let sample = 0; sample < 3; sample++) {
    // The large round is played in slices between small rounds, so that whatever else the machine does slows both alike.
    let [smallRounds, largeRound] = [0, 0];
    for (let slice = 0; slice < slices; slice++) {
      smallRounds += await small();
      largeRound += await large();
    }
    ratios.push(largeRound / (smallRounds / slices));
  }
  return { turnGrowth: median(ratios) };
}

export async function fireWrites() {
  const { world, scene, api, place, writes } = await open(10, 5);
  const oil = blockOf(2500, true);
  await place("forge:oily", oil);
  for (const token of scene.tokens) await world.run(api.give(token, "forge:wet"));
  const area = { blast: { at: { x: 3.5 * SIZE, y: 2.5 * SIZE }, radius: 3 } };
  const all = await writes(() => api.skill(scene, "forge:fire", area));
  const burning = api.terrain(scene).flatMap(({ terrain, spaces }) => (terrain === "forge:burning" ? spaces : []));
  const changed = scene.tokens.filter((token) => api.character(token).statuses.length === 0);
  agree("fire", [burning.length > 0.99 * oil.length, scene.lights.size > 0, changed.length], [true, true, 10]);
  return { fireWrites: all.length - changed.length };
}

export async function quietWrites() {
  const { scene, place, fight, writes } = await open(50);
  await place("forge:tangled", blockOf(400, true));
  const combat = await fight();

  const [first] = scene.tokens;
  const idle = await writes(async () => {
    for (const token of scene.tokens) await token.move({ y: token._source.y + 3 * SIZE }, { method: "dragging" });
    for (let x = 0; x < 20; x++)
      first.object.measureMovementPath([first._source, { x: x * SIZE, y: 9 * SIZE }], { preview: true });
  }, ["Token"]);
  agree("moves", new Set(scene.tokens.map(({ _source }) => _source.y)), new Set([4 * SIZE]));

  const turns = [];
  for (let turn = 0; turn < 60; turn++) {
    turns.push((await writes(() => combat.nextTurn(), ["Combat", "Token"])).length);
  }
  agree("rounds", combat.round, 2);
  return { idleWrites: idle.length, quietTurnWrites: Math.max(...turns) };
}

const ELEMENTAL = { "living-terrain.rulesets": ["elemental"] };

export async function auraWrites() {
  const { world, scene, api, fight, writes } = await open(10, 10, ELEMENTAL);
  const [carrier] = scene.tokens;
  await world.run(carrier.move({ y: 10 * SIZE }, { method: "dragging" }));
  await world.run(api.place(scene, "elemental:poison-gas", { around: carrier, radius: 2 }));
  const walkTo = async (column) => {
    const { length } = await writes(() => carrier.move({ x: column * SIZE }, { method: "dragging" }), ["Token"]);
    agree("the aura", Math.max(...api.terrain(scene)[0].spaces.map(({ j }) => j)), column + 2);
    return length;
  };
  const atPeace = await walkTo(10);
  await fight();
  return { auraWrites: Math.max(atPeace, await walkTo(20)) };
}

async function roundsOfClouds(count) {
  const { world, scene, api } = await open(0, 1, ELEMENTAL);
  const haveDrifted = await driftingClouds(world, api, scene, count);
  let rounds = 0;
  return async () => {
    const start = performance.now();
    await world.run(api.passRound(scene));
    const time = performance.now() - start;
    agree("the clouds", haveDrifted(++rounds), true);
    return time;
  };
}

export async function movingGrowth() {
  const [small, large] = [await roundsOfClouds(50), await roundsOfClouds(500)];
  const times = [[], []];
  for (let round = 0; round < 15; round++) {
    times[0].push(await small());
    times[1].push(await large());
  }
  // The first rounds warm both up.
  const [few, many] = times.map((each) => median(each.slice(4)));
  return { movingGrowth: many / few };
}
