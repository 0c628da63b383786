import { apiOf, ARENA, MODULE } from "./table.js";

// What people do at a table. None waits for the module: the next begins while this one may still be on its way.

const ids = (client, kind) =>
  apiOf(client)
    .rulesets()
    .flatMap((ruleset) => ruleset[kind]);

function patch({ below }) {
  const [i, j, rows, columns] = [below(ARENA - 2), below(ARENA - 2), 1 + below(3), 1 + below(3)];
  return {
    spaces: Array.from({ length: rows * columns }, (_, n) => ({ i: i + (n % rows), j: j + Math.floor(n / rows) })),
  };
}

/** An event for a GM, who may be away. */
const asGm = (play) => (table) => {
  const { gm } = table;
  return gm && play(table, { gm, api: apiOf(gm), scene: table.sceneOf(gm), combat: gm.game.combats.contents[0] });
};

/** An event for a token's owner. */
const asOwner = (play) => (table) => {
  const { client, token } = table.handled();
  return token && play(table, { client, token, api: apiOf(client) });
};

async function startCombat({ below }, { gm, scene }) {
  const combatants = scene.tokens
    .filter(({ name }) => name !== "Probe")
    .map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: below(20) }));
  const combat = await gm.globals.Combat.create({ scene: scene.id, active: true, combatants });
  await combat.startCombat();
}

/** Whether a group is stored, and is neither one of the probe's crossings nor the placing of its acid. */
function isArenas(scene, group) {
  const texts = Object.values(scene._source.flags[MODULE].ledger).filter((text) => text.includes(group));
  return texts.length > 0 && !/"name":"Probe"|"permanent":true/.test(texts.join());
}

const arenaRegions = (scene) => scene.regions.filter(({ _source }) => !_source.behaviors[0]?.system.options?.permanent);

/** Each with its weight. */
export const EVENTS = {
  move: [24, asOwner(({ point }, { token }) => token.move(point(), { method: "dragging" }))],
  probe: [
    8,
    async (table) => {
      const client = table.pick(table.clients.filter((each) => table.sceneOf(each).tokens.getName("Probe").isOwner));
      const token = client && table.sceneOf(client).tokens.getName("Probe");
      await token?.move({ x: 200 - token._source.x }, { method: "dragging" });
    },
  ],
  answer: [
    14,
    ({ pick, clients }) => {
      const api = clients.length ? apiOf(pick(clients)) : undefined;
      const question = api && pick(api.questions());
      return question && api.answer(question.id, pick(question.options).id);
    },
  ],
  turn: [12, asGm((table, seat) => (seat.combat ? seat.combat.nextTurn() : startCombat(table, seat)))],
  endOwnTurn: [
    3,
    (table) => {
      const players = table.clients.filter(({ user }) => !user.isGM);
      const combats = players.flatMap(({ game }) => game.combats.filter(({ combatant }) => combatant?.isOwner));
      return table.pick(combats)?.nextTurn();
    },
  ],
  rewind: [2, asGm((_, { combat }) => combat?.started && combat.previousTurn())],
  reorder: [
    1,
    asGm(({ pick, below }, { combat }) => pick(combat?.combatants.contents ?? [])?.update({ initiative: below(20) })),
  ],
  endCombat: [0.5, asGm((_, { combat }) => combat?.delete())],
  paint: [10, asGm((table, { gm, api, scene }) => api.place(scene, table.pick(ids(gm, "terrains")), patch(table)))],
  erase: [5, asGm((table, { api, scene }) => api.erase(scene, patch(table)))],
  skill: [5, asGm((table, { gm, api, scene }) => api.skill(scene, table.pick(ids(gm, "tags")), patch(table)))],
  playerSkill: [
    2,
    asOwner((table, { client, token, api }) => api.skill(token.parent, table.pick(ids(client, "tags")), patch(table))),
  ],
  shove: [
    1,
    asGm((table, { gm, api }) => {
      const { token } = table.handled(gm);
      // Westwards or northwards only, so that nobody is pushed into the probe's lane.
      return token && api.shove(token, table.pick([0, 270, 315]), 1 + table.below(3));
    }),
  ],
  give: [
    3,
    asOwner(({ pick }, { token, api }) =>
      api.give(token, pick(["forge:burning", "forge:wet", "forge:bleeding", "forge:knocked-down"])),
    ),
  ],
  take: [
    4,
    asGm((table, { gm, api }) => {
      const { token } = table.handled(gm);
      const status = token && table.pick(api.character(token).statuses.filter((id) => id !== "realms:wading"));
      return status && api.take(token, status);
    }),
  ],
  heal: [
    3,
    asOwner((_, { token, api }) =>
      api.set(token, { values: { "forge:poise": 10, "forge:momentum": 10, "forge:focus": 10 } }),
    ),
  ],
  undo: [
    2,
    asGm(({ pick }, { api, scene }) => {
      const row = pick(api.history(scene).slice(-4));
      return row && isArenas(scene, row.id) && api.undo(scene, row.id);
    }),
  ],
  wait: [1, asGm(({ below }, { gm }) => gm.game.time.advance(below(30)))],
  deleteRegion: [2, asGm(({ pick }, { scene }) => pick(arenaRegions(scene))?.delete())],
  reshapeRegion: [
    1,
    asGm(({ pick, point }, { scene }) =>
      pick(arenaRegions(scene))?.update({ shapes: [{ type: "rectangle", ...point(), width: 200, height: 200 }] }),
    ),
  ],
  replaceToken: [
    1,
    asGm((table, { gm, scene }) => {
      const actor = table.pick(gm.game.actors.filter(({ name }) => name !== "Probe"));
      const crowded = scene.tokens.size > 4 + table.below(6);
      return crowded
        ? table.handled(gm).token?.delete()
        : scene.createEmbeddedDocuments("Token", [table.tokenFor(actor)]);
    }),
  ],
};
