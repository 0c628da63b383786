import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";
import { documents, inAScenario, MODULE, openCampaign, openEmptyWorld, openMenu, runBriefly } from "./upkeep.js";

const DIAGONALS = "core.gridDiagonals";
const SAVED = `${MODULE}.interlude`;
const valueOf = ({ gm }, id) => gm.game.settings.get(...id.split("."));

function failWrites({ world }, test) {
  world.server.intercept = (message) => (message.kind === "write" && test(message) ? { fail: "locked" } : undefined);
  return () => (world.server.intercept = () => undefined);
}

async function reload(table, how) {
  table.gm.client.close();
  table.gm = await table.join("gm", how);
  await table.world.settle();
}

async function closeInMidRun(table) {
  inAScenario(table, () => table.gm.client.close());
  void (await openMenu(table, "selftest")).start({ all: false });
  await table.world.settle();
}

describe("a self-test that a reload cut short", () => {
  it("is cleared up when the world is next opened, and can be run again", async () => {
    const table = await openEmptyWorld({ settings: { [DIAGONALS]: 4 } });
    const before = documents(table);
    await closeInMidRun(table);
    expect(documents(table)).not.toEqual(before);
    await reload(table);
    expect([documents(table), valueOf(table, DIAGONALS)]).toEqual([before, 4]);
    expect(table.gm.notices).toEqual([expect.stringContaining("interrupted")]);
    expect((await runBriefly(table)).report.failures).toEqual([]);
  });

  it("leaves the browser its dice configuration", async () => {
    const register = (game) => game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
    const install = ({ Hooks, game }) => Hooks.once("init", () => register(game));
    const table = await openEmptyWorld({ system: { id: "any", install } });
    await table.gm.game.settings.set("core", "diceConfiguration", { d20: "manual" });
    await closeInMidRun(table);
    await reload(table, { storage: table.gm.client.storage });
    expect(valueOf(table, "core.diceConfiguration")).toEqual({ d20: "manual" });
  });
});

describe("a campaign that was closed in the middle of release 1's self-test", () => {
  const own = { [DIAGONALS]: 4, [`${MODULE}.rulesets`]: ["forge"], [`${MODULE}.question-timeout`]: 30 };

  /** The stored world has the self-test's settings and documents, and the GM's settings as release 1 saved them. */
  async function interrupted(saved) {
    const table = await openCampaign({ settings: own });
    const { game, globals, scene } = table.gm;
    const campaign = () => [table.gm.scene.toObject().lights.length, table.gm.sheet("Knight"), table.gm.cards()];
    const before = campaign();
    const play = { active: scene.id, viewed: scene.id, encounters: [], time: null };
    const text = JSON.stringify({ kind: "self-test", version: 1, settings: own, unset: [`${MODULE}.paused`], play });
    const flags = { [MODULE]: { temporary: true } };
    await table.run(game.settings.set(MODULE, "interlude", saved ?? text));
    await table.run(game.settings.set(MODULE, "rulesets", ["l5r"]));
    await table.run(game.settings.set(MODULE, "question-timeout", 0));
    await table.run(game.settings.set("core", "gridDiagonals", 0));
    await table.run(globals.Scene.create({ name: "Test", active: true, flags }));
    await table.run(globals.Actor.create({ name: "Test", type: "character", flags }));
    return { table, before, campaign };
  }
  const settingsOf = (table) => Object.fromEntries(Object.keys(own).map((id) => [id, valueOf(table, id)]));

  it("gets its settings back before the rules look at its scenes", async () => {
    const { table, before, campaign } = await interrupted();
    const from = table.world.server.log.length;
    await reload(table);
    expect([settingsOf(table), valueOf(table, SAVED), campaign()]).toEqual([own, "", before]);
    expect([table.gm.game.scenes.size, table.gm.game.actors.size]).toEqual([1, 2]);
    const touched = table.world.server.log.slice(from).map(({ type }) => type);
    expect(touched.filter((type) => ["AmbientLight", "ActiveEffect", "Region"].includes(type))).toEqual([]);
    await table.place("forge:lava", [[1, 1]]);
  });

  it("keeps them saved, with the rules and the clean-up held up, until they can be written", async () => {
    const { table } = await interrupted();
    const mend = failWrites(table, ({ type }) => type === "Setting");
    await reload(table);
    expect(table.gm.notices).toContainEqual(expect.stringContaining(`${DIAGONALS} (locked)`));
    await expect(table.place("l5r:dangerous", [[1, 1]])).rejects.toThrow("self-test");
    mend();
    const removing = (await openMenu(table, "cleanup")).remove().catch(() => "refused");
    await table.world.settle();
    table.gm.client.rendered.findLast((each) => each.answer).answer(true);
    expect(await table.run(removing)).toBe("refused");
    await reload(table);
    expect(settingsOf(table)).toEqual(own);
  });
});

it.each(['{"kind":"self-test","version":2}', '{"kind":"self-test","vers'])(
  "saved settings that cannot be read are reported, and do not keep the rules off: %s",
  async (text) => {
    const table = await openWorld({ settings: { [SAVED]: text } });
    expect(table.gm.notices).toEqual([expect.stringContaining(DIAGONALS)]);
    await table.place("forge:lava", [[1, 1]]);
  },
);

it.each(["Actor", "Scene", "Combat"])(
  "a temporary %s that stays is named, and goes with the next run",
  async (type) => {
    const table = await openEmptyWorld();
    const { Hooks } = table.gm.globals;
    const before = documents(table);
    const veto = Hooks.on(`preDelete${type}`, () => false);
    expect((await runBriefly(table)).report.text).toMatch(new RegExp(`could not remove or put back: ${type}\\.`));
    Hooks.off(`preDelete${type}`, veto);
    expect([(await runBriefly(table)).report.failures, documents(table)]).toEqual([[], before]);
  },
);
