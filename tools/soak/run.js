import { EVENTS } from "./events.js";
import { playedTwice, violationsAtRest } from "./invariants.js";
import { apiOf, INJECTED, SoakTable } from "./table.js";

/** The table comes to rest and is checked after each spell of this many events. */
const SPELL = 40;

/** The chance that a write is delayed or fails, and that an event is a client leaving or joining. */
const WEATHER = [
  { delayed: 0, failed: 0, comings: 0 },
  { delayed: 0.3, failed: 0, comings: 0.05 },
  { delayed: 0.3, failed: 0, comings: 0.2 },
  { delayed: 0.1, failed: 0.05, comings: 0.05 },
];

const TOTAL_WEIGHT = Object.values(EVENTS).reduce((sum, [weight]) => sum + weight, 0);

function anyEvent({ random }) {
  let left = random() * TOTAL_WEIGHT;
  return Object.values(EVENTS).find(([weight]) => (left -= weight) < 0)[1];
}

/** Closes a tab, with or without a word, or opens one that is closed. Half of the closed reload at once. */
async function comeOrGo(table) {
  const index = table.below(table.tabs.length);
  const tab = table.tabs[index];
  tab?.close({ pagehide: table.random() < 0.5 });
  table.tabs[index] = null;
  if (!tab || table.random() < 0.5) await table.join(index);
}

async function comeToRest(table) {
  const { world } = table;
  world.server.intercept = null;
  for (const [index, tab] of table.tabs.entries()) if (!tab) await table.join(index);
  // A writer that crashed is missed only when there is work for it.
  for (let tries = 0; tries < 200; tries++) {
    const { gm } = table;
    void apiOf(gm).erase(table.sceneOf(gm), { spaces: [{ i: 19, j: 19 }] });
    await world.advance(tries ? 500 : 25_000);
    const questions = apiOf(gm).questions();
    if (questions.length === 0 && tries) return;
    for (const { id, fallback } of questions) void apiOf(gm).answer(id, fallback);
  }
}

/** Every crossing gives 1 stress: never more, and no less unless a write failed or nobody was left who had seen it. */
function* probeViolations(table, before, lossless) {
  const { gm, crossings } = table;
  const stress = apiOf(gm).character(table.sceneOf(gm).tokens.getName("Probe")).values["forge:stress"];
  const [taken, due] = [stress - before.stress, crossings - before.crossings];
  if (taken > due) yield `an event applied twice: ${due} crossings gave ${taken} stress`;
  if (taken < due && lossless) yield `an event was lost: ${due} crossings gave ${taken} stress`;
  Object.assign(before, { stress, crossings });
}

/** Counts the probe's crossings from the server's log, which no client has a say in. */
function countCrossings(table, log) {
  for (const { type, updates = [], error } of log) {
    if (type === "Token" && !error && updates.some(({ _id, x }) => _id === table.probe && x !== undefined))
      table.crossings++;
  }
}

/** Plays random events on five clients, and resolves to the violations that it found. */
export async function soak({ events, seed, onViolation, ...options }) {
  const table = await SoakTable.open({ seed, ...options });
  const { world, random } = table;
  table.probe = table.sceneOf(table.gm).tokens.getName("Probe").id;
  const [violations, probed] = [[], { stress: 0, crossings: 0 }];

  for (let played = 0; played < events;) {
    const { delayed, failed, comings } = table.pick(WEATHER);
    const witnesses = table.clients.filter((client) => table.sceneOf(client).tokens.getName("Probe").isOwner);
    world.server.intercept = ({ kind }) => {
      if (kind !== "write") return undefined;
      return random() < failed ? { fail: INJECTED } : random() < delayed ? { delay: 1 + table.below(400) } : undefined;
    };
    for (const end = Math.min(events, played + SPELL); played < end; played++) {
      if (random() < comings) await comeOrGo(table);
      // People's own mistakes, such as deleting what is already gone, are refused by Foundry or the module.
      else
        Promise.resolve()
          .then(() => anyEvent(table)(table))
          .catch((error) => error instanceof TypeError && world.errors.push(error));
      await world.advance(table.pick([0, 0, 50, 300, 1500]));
    }
    await comeToRest(table);
    const log = world.server.log.splice(0);
    countCrossings(table, log);
    // Core makes writes of its own, such as clearing a token's movement history, and those too can meet a deletion.
    const excused = [
      INJECTED,
      ...log.flatMap(({ error, options }) => (error && !options.livingTerrain ? [error] : [])),
    ];
    const thrown = world.errors.splice(0).map((error) => error?.stack ?? String(error));
    const found = [
      ...thrown
        .filter((error) => !excused.some((cause) => error.includes(cause)))
        .map((error) => `a client threw: ${error}`),
      ...probeViolations(table, probed, failed === 0 && witnesses.some(({ closed }) => !closed)),
      ...playedTwice(log),
      ...violationsAtRest(table),
    ];
    for (const violation of found.map((each) => `by event ${played}: ${each}`)) {
      violations.push(violation);
      onViolation?.(violation);
    }

    const { gm } = table;
    await world.run(gm.globals.ChatMessage.deleteDocuments([...gm.game.messages.keys()]));
    for (const client of table.clients) {
      client.notifications.length = client.rendered.length = 0;
      client.moves.clear();
    }
  }
  for (const client of table.clients) client.close();
  return violations;
}
