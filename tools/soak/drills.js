import { crossAcid, EVENTS } from "./events.js";
import { apiOf, INJECTED, PROBES, isProbe } from "./table.js";

// Drills are played one at a time on the table as the random events left it, so that their results are known exactly.

/** Long enough for a timed retry to show. */
const WAIT_MS = 30_000;
const UNDER_TARGET = { spaces: [PROBES.Target] };
const SPARE_SPACE = { i: 14, j: 5 };

/** The terrain and the tokens, as lines that can be compared in any order. */
function snapshot(table) {
  const [gm] = table.gms;
  const [api, scene] = [apiOf(gm), table.sceneOf(gm)];
  const tokens = scene.tokens.map((token) => {
    const { values, statuses } = api.character(token);
    return [token.name, token.id, token._source.x, token._source.y, statuses.toSorted(), values];
  });
  const terrain = api.terrain(scene).map(({ terrain, spaces, secondsLeft }) => [terrain, spaces, secondsLeft]);
  return [...tokens, ...terrain].map((each) => JSON.stringify(each));
}

/** A line that is in only one of two snapshots, if there is any. */
const difference = (a, b) => b.find((line) => !a.includes(line)) ?? a.find((line) => !b.includes(line));

/** Lets a command run, with the default answer to its questions. Gives its `value` or its `error`. */
async function finish(table, command) {
  const outcome = {};
  Promise.resolve(command).then(
    (value) => (outcome.value = value),
    (error) => (outcome.error = error),
  );
  await table.comeToRest();
  return outcome;
}

function seatOf(table) {
  const { gm } = table;
  return { gm, api: apiOf(gm), scene: table.sceneOf(gm) };
}

/** Lava under the Target writes a Region and a status. One of the two fails: nothing may remain, and a GM is told. */
export async function* rollback(table, spell) {
  const { api, scene } = seatOf(table);
  const before = snapshot(table);
  const notices = () => table.gms.flatMap(({ notifications }) => notifications).length;
  const noticesBefore = notices();
  const types = spell % 2 ? ["Region"] : ["ActiveEffect", "Token", "Actor", "ActorDelta"];
  let [failed, rejected] = [false, false];
  table.world.server.intercept = ({ kind, type }) => {
    if (failed || kind !== "write" || !types.includes(type)) return undefined;
    failed = true;
    return { fail: INJECTED };
  };
  api.place(scene, "realms:lava", UNDER_TARGET, { permanent: true }).catch(() => (rejected = true));
  await table.world.advance(WAIT_MS);
  table.world.server.intercept = null;

  const left = difference(before, snapshot(table));
  if (!failed) yield `placing lava under a token wrote no ${types.join(" or ")}`;
  else if (left) yield `a failed write to the ${types[0]} left a change: ${left}`;
  else if (!rejected && notices() === noticesBefore) yield "no GM was told of a failed write";
  if (left) await finish(table, api.erase(scene, UNDER_TARGET));
}

/** Undoing what has just happened restores the terrain and the tokens: for lava under the Target, and a random command. */
export async function* undo(table) {
  const { api, scene } = seatOf(table);
  const random = table.pick([
    "paint",
    "paintWithOptions",
    "attach",
    "relocate",
    "erase",
    "skill",
    "shove",
    "give",
    "take",
  ]);
  const commands = {
    lava: () => api.place(scene, "realms:lava", UNDER_TARGET, { permanent: true }),
    [random]: () => EVENTS[random][1](table),
  };
  for (const [name, command] of Object.entries(commands)) {
    const [before, known] = [snapshot(table), api.history(scene).map(({ id }) => id)];
    await finish(table, command());
    if (name === "lava" && !difference(before, snapshot(table))) yield "placing lava changed nothing to undo";
    const added = api.history(scene).filter(({ id }) => !known.includes(id));
    for (const { id } of added.toReversed()) {
      const { value, error } = await finish(table, api.undo(scene, id));
      if (value?.refused !== false) yield `undoing ${name} did not succeed: ${value?.refused ?? error ?? "no reply"}`;
    }
    const left = difference(before, snapshot(table));
    if (left) yield `undoing ${name} left a change: ${left}`;
    if (left && name === "lava") await finish(table, api.erase(scene, UNDER_TARGET));
  }
}

/** Terrain that lasts one round stays while no time passes, and is gone two rounds later, in or out of combat. */
export async function* expiry(table) {
  const { gm, api, scene } = seatOf(table);
  const isSpare = ({ i, j }) => i === SPARE_SPACE.i && j === SPARE_SPACE.j;
  const isThere = () => api.terrain(scene).some(({ spaces }) => spaces.some(isSpare));
  await finish(table, api.place(scene, "forge:goopy", { spaces: [SPARE_SPACE] }, { rounds: 1 }));
  if (!isThere()) yield "terrain went before any time had passed";

  const combats = gm.game.combats.filter((combat) => combat.started);
  if (combats.length === 0) await finish(table, gm.game.time.advance(12));
  for (const combat of combats)
    await finish(table, combat.update({ round: combat.round + 2, turn: 0 }, { direction: 1 }));
  if (isThere()) yield `terrain that lasts one round is there after two, ${combats.length ? "in" : "out of"} combat`;
  for (const { terrain, secondsLeft } of api.terrain(scene))
    if (secondsLeft === 0) yield `${terrain} is still there with no time left`;
}

/**
 * A mistyped round is corrected and the probes take their next turns. Then the tracker goes back, something happens, and
 * the same turns come again. The probes' counts judge the result.
 */
export async function trackerSlips(table) {
  for (const combat of seatOf(table).gm.game.combats.filter(({ started }) => started)) {
    const { round } = combat;
    const rows = combat.turns.flatMap(({ token }, turn) => (token && isProbe(token) ? [turn] : []));
    await finish(table, combat.update({ round: round + 10 }));
    for (let pass = 0; pass < 2; pass++) {
      await finish(table, combat.update({ round }));
      await finish(table, crossAcid(table));
      for (const turn of rows) await finish(table, combat.update({ round: round + 1, turn }, { direction: 1 }));
    }
  }
}

const MOST_WRITES_BEFORE_CRASH = 4;

/**
 * The writer's tab crashes in the middle of a crossing, and then of a turn change: after its first write in one spell,
 * its second in the next, and so on. Chance alone seldom hits these moments. The probes' counts judge the result.
 */
export async function crashWriter(table, spell) {
  const players = table.clients.filter(({ user }) => !user.isGM);
  const endTurn = () =>
    players.flatMap(({ game }) => game.combats.filter(({ combatant }) => combatant?.isOwner))[0]?.nextTurn();
  for (const action of [() => crossAcid(table, players), endTurn]) {
    let left = 1 + (spell % MOST_WRITES_BEFORE_CRASH);
    table.world.server.intercept = ({ kind, options }, tab) => {
      if (kind === "write" && options?.livingTerrain && tab.user.isGM && --left === 0)
        queueMicrotask(() => table.close(tab, { pagehide: false }));
    };
    void action();
    await table.world.advance(WAIT_MS);
    await table.comeToRest();
  }
}
