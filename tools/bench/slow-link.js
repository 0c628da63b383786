import { createWorld } from "../../sandbox/node/world.js";
import { driftingClouds } from "./clouds.js";
import { agree } from "./measure.js";

// The built module on the stand-in, with a GM and a player, while every write and socket message is delayed. The figures
// are counts and virtual time, so they do not depend on the machine.

const MODULE = "living-terrain";
const SIZE = 100;
const DELAY_MS = 150;
const STEP_MS = 10;
/** Writes that follow within this time of the end are counted too. */
const AFTERWARDS_MS = 120_000;
const GIVE_UP_MS = 600_000;

const point = (column, row) => ({ x: column * SIZE, y: row * SIZE });
const box = (column, row, width, height) => ({
  shapes: [{ type: "rectangle", ...point(column, row), width: width * SIZE, height: height * SIZE }],
});
const kilobytes = (data) => Buffer.byteLength(JSON.stringify(data)) / 1000;
const apiOf = ({ game }) => game.modules.get(MODULE).api;

async function open(core, ruleset) {
  const users = [
    { name: "gm", role: 4 },
    { name: "player", role: 1 },
  ];
  const world = await createWorld({ core, users, settings: { [`${MODULE}.rulesets`]: [ruleset] } });
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  await world.advance(3000);
  const { Actor, Combat, Scene } = gm.globals;
  const api = apiOf(gm);

  return {
    ...{ world, gm, player, api },
    addScene: () => world.run(Scene.create({ name: "Bench", active: true, width: 4000, height: 4000, padding: 0 })),
    place: (scene, terrain, where) => world.run(api.place(scene, terrain, where, { permanent: true }, { quiet: true })),
    seenByPlayer: (token) => player.game.scenes.get(token.parent.id).tokens.get(token.id),

    /** Each token has an actor of its own, which the player owns. Every second token is linked, from the first. */
    async addTokens(scene, points) {
      const type = gm.game.documentTypes.Actor.at(-1);
      const data = points.map((_, n) => ({ name: `Soldier ${n}`, type, ownership: { [player.user.id]: 3 } }));
      const actors = await world.run(Actor.createDocuments(data));
      const tokens = actors.map(({ id, name }, n) => ({ name, actorId: id, actorLink: n % 2 === 0, ...points[n] }));
      return world.run(scene.createEmbeddedDocuments("Token", tokens));
    },

    addCombat(scene) {
      const combatants = scene.tokens.map(({ id, actorId }, n) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        initiative: -n,
      }));
      return world.run(Combat.create({ scene: scene.id, active: true, combatants }));
    },

    /** The virtual time from the start of `action` until it has resolved and `isDone()`, and all that it caused to be sent. */
    async overSlowLink(action, isDone = () => true) {
      const sent = [];
      world.server.intercept = (message) => {
        sent.push(message);
        return { delay: DELAY_MS };
      };
      let [ms, ended] = [0, false];
      const running = Promise.resolve(action());
      const end = () => (ended = true);
      running.then(end, end);
      for (; !(ended && isDone()); ms += STEP_MS) {
        if (ms >= GIVE_UP_MS) throw new Error(`Not done after ${ms} ms of virtual time`);
        await world.advance(STEP_MS);
      }
      await running;
      await world.advance(AFTERWARDS_MS);
      world.server.intercept = null;
      agree("errors", world.errors, []);
      const [writes, messages] = ["write", "socket"].map((wanted) => sent.filter(({ kind }) => kind === wanted));
      return { ms, writes, messages };
    },
  };
}

/** Each figure at its highest over some runs. */
async function worstOf(cases, measure) {
  const worst = {};
  for (const each of cases)
    for (const [key, value] of Object.entries(await measure(each))) worst[key] = Math.max(worst[key] ?? value, value);
  return worst;
}

const onBothCores = (measure) => worstOf([13, 14], measure);

export const spikes = () =>
  onBothCores(async (core) => {
    const { gm, addScene, place, addTokens, seenByPlayer, overSlowLink } = await open(core, "elemental");
    const scene = await addScene();
    await place(scene, "elemental:spikes", box(2, 1, 12, 1));
    const [token] = await addTokens(scene, [point(1, 1)]);
    const cards = gm.game.messages.size;
    const { ms, writes } = await overSlowLink(
      () => seenByPlayer(token).move(point(14, 1), { method: "dragging" }),
      () => token._source.x === 14 * SIZE && gm.game.messages.size > cards,
    );
    return { spikesMs: ms, spikesWrites: writes.length };
  });

export const answer = () =>
  onBothCores(async (core) => {
    const { world, gm, player, api, addScene, place, addTokens, seenByPlayer, overSlowLink } = await open(
      core,
      "forge",
    );
    const scene = await addScene();
    await place(scene, "forge:burning", box(3, 1, 3, 1));
    const [token] = await addTokens(scene, [point(1, 1)]);
    const cards = gm.game.messages.size;
    void seenByPlayer(token).move(point(8, 1), { method: "dragging" });
    await world.advance(3000);
    const questions = apiOf(player).questions();
    agree("the toll", [questions.length, token._source.x], [1, 3 * SIZE]);
    const { ms } = await overSlowLink(
      () => apiOf(player).answer(questions[0].id, "pay"),
      () =>
        token._source.x === 8 * SIZE &&
        api.character(token).values["forge:poise"] === 6 &&
        gm.game.messages.size > cards,
    );
    return { answerMs: ms };
  });

async function passRound(core, count) {
  const { api, addScene, place, addTokens, overSlowLink } = await open(core, "forge");
  const scene = await addScene();
  const side = Math.ceil(Math.sqrt(count));
  await place(scene, "forge:corrosive", box(0, 0, side, side));
  const tokens = await addTokens(
    scene,
    Array.from({ length: count }, (_, n) => point(n % side, Math.floor(n / side))),
  );
  const stress = () => tokens.map((token) => api.character(token).values["forge:stress"]);
  const { ms, writes } = await overSlowLink(
    () => api.passRound(scene),
    () => tokens.every((token) => api.character(token).values["forge:stress"] > 0),
  );
  agree("the round", new Set(stress()), new Set([1]));
  return { roundMs: ms, roundKb: kilobytes(writes.map(({ data, updates }) => data ?? updates)) };
}

export const round = () => onBothCores((core) => passRound(core, 100));

export async function roundGrowth(tokens = 100) {
  const [small, large] = [await passRound(14, tokens), await passRound(14, 10 * tokens)];
  return { roundMsGrowth: large.roundMs / small.roundMs, roundKbGrowth: large.roundKb / small.roundKb };
}

export const movingRound = () =>
  onBothCores(async (core) => {
    const { world, api, addScene, overSlowLink } = await open(core, "elemental");
    const scene = await addScene();
    const haveDrifted = await driftingClouds(world, api, scene, 500);
    const { ms } = await overSlowLink(
      () => api.passRound(scene),
      () => haveDrifted(1),
    );
    return { movingMs: ms };
  });

export const emptyTurns = () =>
  worstOf(["forge", "elemental"], async (ruleset) => {
    const { addScene, addTokens, addCombat, overSlowLink } = await open(14, ruleset);
    const scene = await addScene();
    await addTokens(scene, [point(1, 1), point(3, 3)]);
    const combat = await addCombat(scene);
    const { writes } = await overSlowLink(async () => {
      await combat.startCombat();
      for (let turn = 0; turn < 100; turn++) await combat.nextTurn();
    });
    agree("rounds", combat.round, 51);
    // Foundry itself updates the combat, and clears a token's movement history when its turn starts.
    const ours = writes.filter(
      ({ type, options }) => options?.livingTerrain?.written || !["Combat", "Token"].includes(type),
    );
    return { emptyTurnWrites: ours.length };
  });

/** A fight is this many rounds of four tokens that stand in acid, which stays on the scene. */
const FIGHT_ROUNDS = 10;

export async function campaign(scenes = 200) {
  const { world, gm, api, addScene, place, addTokens, addCombat, overSlowLink } = await open(14, "forge");
  for (let n = 0; n < scenes; n++) {
    const scene = await addScene();
    await place(scene, "forge:corrosive", box(0, 0, 4, 1));
    const tokens = await addTokens(
      scene,
      [0, 1, 2, 3].map((column) => point(column, 0)),
    );
    const combat = await addCombat(scene);
    await world.run(combat.startCombat());
    for (let turn = 0; turn < FIGHT_ROUNDS * tokens.length; turn++) await world.run(combat.nextTurn());
    await world.run(combat.delete());
    agree(
      "the fight",
      new Set(tokens.map((token) => api.character(token).values["forge:stress"])),
      new Set([FIGHT_ROUNDS]),
    );
    // The cards are not measured, and would only slow the stand-in down.
    await world.run(gm.globals.ChatMessage.deleteDocuments([...gm.game.messages.keys()]));
    world.server.log.length = 0;
  }
  await world.advance(AFTERWARDS_MS);
  const { writes, messages } = await overSlowLink(() => gm.game.time.advance(6));
  return {
    campaignLogKb: kilobytes(gm.game.scenes.map(({ _source }) => _source.flags[MODULE] ?? {})),
    tickMessages: messages.length + writes.filter(({ type }) => type !== "Setting").length,
  };
}
