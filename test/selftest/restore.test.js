import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";
import { contents, inAScenario, MODULE, openCampaign, openMenu, runBriefly } from "./upkeep.js";

const NOTE = `${MODULE}.interlude`;
const kinds = (leftOver) => [...new Set(leftOver.map(({ what }) => what))];
const rulesRun = (table) =>
  table.place("forge:lava", [[1, 1]]).then(
    () => true,
    () => false,
  );

function failWrites({ world }, test) {
  world.server.intercept = (message) => (message.kind === "write" && test(message) ? { fail: "locked" } : undefined);
  return () => (world.server.intercept = () => undefined);
}

async function reload(table, how) {
  table.gm.client.close();
  table.gm = await table.join("gm", how);
  await table.world.settle();
  return table.gm;
}

async function closeInMidRun(table, choices) {
  inAScenario(table, () => table.gm.client.close());
  void (await openMenu(table, "selftest")).start({ all: false, disposable: false, ...choices });
  await table.world.settle();
}

async function confirmed(table, work, answer = true) {
  work.catch(() => undefined);
  await table.world.settle();
  table.gm.client.rendered.findLast((each) => each.answer).answer(answer);
  return table.run(work);
}

/** A world whose rule for diagonals cannot be put back once a scenario has changed it. */
async function withStuckDiagonals() {
  const table = await openWorld({ settings: { "core.gridDiagonals": 4 } });
  const { Hooks } = table.gm.globals;
  let veto;
  inAScenario(table, () => (veto = Hooks.on("preUpdateSetting", ({ key }) => key !== "core.gridDiagonals")));
  const outcome = await runBriefly(table, { disposable: true });
  Hooks.off("preUpdateSetting", veto);
  return { table, ...outcome };
}

describe("what the self-test could not clear up", () => {
  it("is named, and removed when it is run again", async () => {
    const table = await openCampaign();
    const before = contents(table);
    const mend = failWrites(table, ({ type, action }) => type === "Actor" && action === "delete");
    expect((await runBriefly(table)).report.text).toMatch(/temporary actor .* is still there \(locked\)/);
    mend();
    expect((await runBriefly(table)).report.failures).toEqual([]);
    expect(contents(table)).toEqual(before);
  });

  it("neither keeps the rules off nor takes back later play, if it is only an actor", async () => {
    const table = await openCampaign();
    const { game, globals } = table.gm;
    failWrites(table, ({ type, action }) => type === "Actor" && action === "delete");
    await runBriefly(table, { disposable: true });
    expect(await rulesRun(table)).toBe(true);
    await table.run(game.time.advance(3600));
    await table.run(game.settings.set(MODULE, "rulesets", ["forge", "l5r"]));
    await table.run(game.settings.set("core", "gridDiagonals", 4));
    await table.run(globals.Scene.create({ name: "Next", active: true }));
    const after = (await reload(table)).game;
    const settings = [after.settings.get(MODULE, "rulesets"), after.settings.get("core", "gridDiagonals")];
    expect([after.time.worldTime, after.scenes.active.name, settings]).toEqual([3600, "Next", [["forge", "l5r"], 4]]);
  });

  it("is tried again alone, if it is a setting", async () => {
    const { table, leftOver } = await withStuckDiagonals();
    expect([leftOver, await rulesRun(table)]).toMatchObject([[{ what: "setting", name: "core.gridDiagonals" }], false]);
    await table.run(table.gm.game.time.advance(60));
    await table.run(table.gm.game.settings.set(MODULE, "question-timeout", 30));
    const { game } = await reload(table);
    const settings = [game.settings.get("core", "gridDiagonals"), game.settings.get(MODULE, "question-timeout")];
    expect([settings, game.time.worldTime, await rulesRun(table)]).toEqual([[4, 30], 60, true]);
  });

  it("keeps the value that the GM has given that setting since", async () => {
    const { table } = await withStuckDiagonals();
    await table.run(table.gm.game.settings.set("core", "gridDiagonals", 2));
    const { game } = await reload(table);
    expect([game.settings.get("core", "gridDiagonals"), await rulesRun(table)]).toEqual([2, true]);
  });

  it("holds up the clean-up while it is a setting, until the GM gives it up", async () => {
    const { table } = await withStuckDiagonals();
    await expect(confirmed(table, (await openMenu(table, "cleanup")).remove())).rejects.toThrow();
    const window = await openMenu(table, "selftest");
    expect((await window._prepareContext()).stuck).toBe(true);
    await confirmed(table, window.discard());
    expect([(await window._prepareContext()).stuck, await rulesRun(table)]).toEqual([false, true]);
  });

  it.each([
    ["Actor", "actor"],
    ["Scene", "scene"],
    ["Combat", "combat"],
    ["ChatMessage", "scene"],
    ["Setting", "stored"],
  ])("is noticed when a hook vetoes deleting each %s", async (type, what) => {
    const table = await openWorld();
    const { Hooks, ChatMessage, game } = table.gm.globals;
    inAScenario(table, () => void ChatMessage.create({ flags: { [MODULE]: { scene: game.scenes.active.id } } }));
    Hooks.on(`preDelete${type}`, () => false);
    const { report, leftOver } = await runBriefly(table);
    expect([report.state, kinds(leftOver), await rulesRun(table)]).toEqual(["failed", [what], true]);
    expect((await (await openMenu(table, "selftest"))._prepareContext()).refusals).toEqual([]);
  });
});

describe("after the self-test", () => {
  it("the rules run where a deleted setting keeps its value until a reload", async () => {
    const table = await openWorld();
    const { settings } = table.gm.game;
    const { get } = settings;
    const kept = new Map();
    table.gm.globals.Hooks.on("deleteSetting", ({ key, _source }) => kept.set(key, JSON.parse(_source.value)));
    settings.get = (namespace, key) => kept.get(`${namespace}.${key}`) ?? get(namespace, key);
    expect([(await runBriefly(table)).leftOver, kept.has(NOTE), await rulesRun(table)]).toEqual([[], true, true]);
  });

  it.each([
    ["ends", runBriefly],
    ["is cut short", (table) => closeInMidRun(table).then(() => reload(table))],
  ])("the GM's prepared encounter is the active one again when it %s", async (_, run) => {
    const table = await openWorld();
    const { Combat, Hooks } = table.gm.globals;
    await table.run(Combat.create({ scene: table.sceneId }));
    const { id } = await table.run(Combat.create({ scene: table.sceneId, active: true }));
    const [before, seen] = [contents(table), []];
    Hooks.on("updateCombat", (combat) => combat.id === id && seen.push(combat.active));
    await run(table);
    expect([seen[0], table.gm.game.combats.get(id).active]).toEqual([false, true]);
    expect(contents(table)).toEqual(before);
  });

  it("a browser that was closed in mid-run has its dice configuration, whichever browser clears up", async () => {
    const register = (game) => game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
    const install = ({ Hooks, game }) => Hooks.once("init", () => register(game));
    const table = await openWorld({ system: { id: "any", install } });
    const dice = ({ game }) => game.settings.get("core", "diceConfiguration");
    await table.gm.game.settings.set("core", "diceConfiguration", { d20: "manual" });
    const { storage } = table.gm.client;
    await closeInMidRun(table);
    expect(dice(await reload(table))).toEqual({});
    expect(dice(await reload(table, { storage }))).toEqual({ d20: "manual" });
  });

  it("a reload in mid-run leaves repositioning as any reload does", async () => {
    const after = async (interrupt) => {
      const table = await openWorld();
      await table.run(table.gm.game.user.update({ [`flags.${MODULE}.repositioning`]: true }));
      await interrupt(table);
      return (await reload(table)).game.user._source.flags[MODULE].repositioning;
    };
    expect([await after(closeInMidRun), await after(() => undefined)]).toEqual([false, false]);
  });

  it("time and scene stay where play has gone on before anything was cleared up", async () => {
    const play = { active: null, viewed: null, encounters: [], time: 0 };
    const table = await openWorld();
    const { id } = await table.run(table.gm.globals.Scene.create({ name: "Earlier" }));
    const note = { kind: "self-test", version: 1, settings: {}, unset: [], play: { ...play, active: id } };
    await table.run(table.gm.game.time.advance(3600));
    await table.run(table.gm.game.settings.set(MODULE, "interlude", JSON.stringify(note)));
    const { game } = await reload(table);
    expect([game.time.worldTime, game.scenes.active.name, await rulesRun(table)]).toEqual([3600, "Field", true]);
  });
});

describe.each([
  ["from a newer release", '{"kind":"self-test","version":2}'],
  ["damaged", '{"kind":"self-test","vers'],
])("a note that is %s", (_, text) => {
  async function openLocked() {
    const table = await openWorld({ settings: { [NOTE]: text } });
    await table.run(table.gm.globals.Scene.create({ name: "Left", flags: { [MODULE]: { temporary: true } } }));
    return table;
  }

  it("is kept until the GM discards it, and the GM is told how", async () => {
    const table = await openLocked();
    expect(table.gm.notices).toEqual([expect.stringContaining("until you discard it")]);
    const window = await openMenu(table, "selftest");
    expect(await window._prepareContext()).toMatchObject({
      stuck: true,
      refusals: [expect.stringContaining("discard")],
    });
    await confirmed(table, window.discard(), false);
    expect(await rulesRun(table)).toBe(false);
    await confirmed(table, window.discard());
    expect(await window._prepareContext()).toMatchObject({ stuck: false, refusals: [] });
    expect([table.gm.game.scenes.size, await rulesRun(table)]).toEqual([1, true]);
  });

  it("does not hold up the clean-up", async () => {
    const table = await openLocked();
    const window = await openMenu(table, "cleanup");
    await confirmed(table, window.remove());
    expect([(await window._prepareContext()).rows, table.gm.game.scenes.size]).toEqual([[], 1]);
  });
});
