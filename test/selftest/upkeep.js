import { openWorld } from "../world.js";

export const MODULE = "living-terrain";

/** A world with no scenes or actors, which is where the self-test runs. */
export async function openEmptyWorld(options) {
  const table = await openWorld(options);
  await table.run(table.gm.scene.delete());
  return table;
}

/** Presses a button in the settings, and gives the window that opens. */
export async function openMenu(table, key, seat = table.gm) {
  const { type: Opener } = seat.game.settings.menus.get(`${MODULE}.${key}`);
  await table.run(new Opener().render());
  return seat.globals.foundry.applications.instances.get(`${MODULE}-${key}`);
}

export async function runSelfTest(table, choices = {}) {
  const window = await openMenu(table, "selftest");
  await table.run(window.start({ all: false, ...choices }));
  const named = (outcome) =>
    window.findings.findings.filter((each) => each.outcome === outcome).map(({ name }) => name);
  return { ...window.findings, named, report: (await window._prepareContext()).report };
}

/** Runs `act` once, when the first scenario has made its tokens. */
export function inAScenario({ gm }, act) {
  let done = false;
  gm.globals.Hooks.on("createToken", ({ name }) => {
    if (done || name.includes("self-test")) return;
    done = true;
    act();
  });
}

/** Runs the checks and one scenario. */
export async function runBriefly(table, choices) {
  const window = await openMenu(table, "selftest");
  inAScenario(table, () => window.stop());
  return runSelfTest(table, choices);
}

/** The world's documents, without the stamps of when they were written. */
export const contents = ({ world }) =>
  JSON.parse(JSON.stringify(world.dump(), (key, value) => (key === "_stats" ? undefined : value)));

/** The same without the settings, where a default that was put back is now stored. */
export const documents = (table) => ({ ...contents(table), settings: undefined });

/** A world in use: a lit fire, statuses on a linked and an unlinked token, cards, and a message of the GM's. */
export async function openCampaign(options) {
  const table = await openWorld(options);
  const { api, globals } = table.gm;
  await table.addToken("Knight", [0, 0]);
  await table.addToken("Goblin", [0, 3], { actorLink: false });
  await table.place("forge:burning", [[5, 5]]);
  await table.place("forge:wet", [[0, 0]]);
  for (const name of ["Knight", "Goblin"]) {
    await table.run(api.give(table.gm.token(name), "forge:chilled"));
    await table.run(api.set(table.gm.token(name), { values: { "forge:poise": 3 } }));
  }
  await table.run(globals.ChatMessage.create({ content: "Welcome" }));
  return table;
}
