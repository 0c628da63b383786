import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";
import { contents, inAScenario, MODULE, openCampaign, openMenu, runBriefly, runSelfTest } from "./upkeep.js";

const short = { all: false, disposable: false };
const setting = (table, key, value) => table.run(table.gm.game.settings.set(MODULE, key, value));

describe.each([13, 14])("the self-test on V%i", (core) => {
  it("passes, and leaves a world in use exactly as it was", async () => {
    const table = await openCampaign({ core });
    const before = contents(table);
    const from = table.world.server.log.length;
    const { report, named } = await runSelfTest(table);
    expect(report.failures).toEqual([]);
    expect(named("passed")).toEqual(expect.arrayContaining(["pause-resume", expect.stringMatching(/^l5r: /)]));
    expect(contents(table)).toEqual(before);
    const writes = table.world.server.log.slice(from);
    expect(writes.filter(({ parentUuid }) => parentUuid?.includes(table.sceneId))).toEqual([]);
    expect(table.gm.client.canvas.scene).toBe(table.gm.scene);
    expect(table.gm.notices).toEqual([]);
    expect(report.text).toMatch(new RegExp(`living-terrain \\d\\S+, Foundry ${core}\\.`));
  });
});

describe("the self-test", () => {
  it("is not disturbed by the world's settings, modes or system, and opens no other window", async () => {
    const system = { id: "dnd5e", install: ({ CONFIG }) => (CONFIG.time.roundTime = 6) };
    const table = await openWorld({ system });
    const { game, client } = table.gm;
    game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
    await game.settings.set("core", "diceConfiguration", { d6: "manual" });
    await setting(table, "paused", true);
    await setting(table, "value-paths", { "forge:poise": "system.poise" });
    await table.run(game.user.update({ [`flags.${MODULE}.repositioning`]: true }));
    const [before, times, dice] = [contents(table), [], []];
    table.gm.globals.Hooks.on("updateWorldTime", (time) => times.push(time));
    inAScenario(table, () => dice.push(game.settings.get("core", "diceConfiguration")));
    const { report, named } = await runSelfTest(table);
    expect(report.failures).toEqual([]);
    expect([contents(table), times]).toEqual([before, []]);
    expect([...dice, game.settings.get("core", "diceConfiguration")]).toEqual([{}, { d6: "manual" }]);
    expect(named("time")).toEqual(expect.arrayContaining(["time", expect.stringMatching(/^forge-time: /)]));
    expect(table.gm.api.rulesets().map(({ id }) => id)).toEqual(["elemental"]);
    expect(new Set(client.rendered.map(({ id }) => id))).toEqual(new Set([`${MODULE}-selftest`]));
  });

  it("plays every scenario in a disposable world, and puts time back", { timeout: 600_000 }, async () => {
    const table = await openWorld();
    const { report, findings } = await runSelfTest(table, { all: true, disposable: true });
    expect(report.failures).toEqual([]);
    const scenarios = findings.filter(({ kind }) => kind === "scenario");
    expect(scenarios.length).toBeGreaterThan(300);
    expect(scenarios.filter(({ outcome }) => outcome !== "passed")).toEqual([]);
    expect(table.gm.game.time.worldTime).toBe(0);
  });

  it("skips what needs Active Effects where the system refuses them", async () => {
    const install = ({ Hooks }) => Hooks.on("preCreateActiveEffect", () => false);
    const table = await openWorld({ system: { id: "strict", install } });
    const { report, named } = await runSelfTest(table);
    expect(report.failures).toEqual([]);
    expect(named("effects")).toEqual(expect.arrayContaining(["effects", expect.stringMatching(/^forge/)]));
    expect(report.text).toContain("the game system refuses Active Effects");
  });

  it("refuses while another user is connected, a combat runs or a question is open", async () => {
    const table = await openWorld({ players: ["ana"] });
    const window = await openMenu(table, "selftest");
    const reasons = async () => (await window._prepareContext()).refusals.join();
    await table.addToken("Knight", [0, 0]);
    await table.fight("Knight");
    await table.place("forge:burning", [[1, 0]]);
    await table.gm.move("Knight", [1, 0]);
    expect(await reasons()).toMatch(/connected: ana.*combat.*question/);
    const from = table.world.server.log.length;
    await expect(table.run(window.start(short))).rejects.toThrow();
    expect(table.world.server.log.length).toBe(from);
  });

  it("clears up when cancelled, and keeps what the GM made meanwhile", async () => {
    const table = await openWorld();
    const window = await openMenu(table, "selftest");
    const { game, globals } = table.gm;
    inAScenario(table, () => {
      void globals.ChatMessage.create({ content: "Mine", speaker: { scene: game.scenes.active.id } });
      void globals.Actor.create({ name: "Mine", type: "character" });
      window.stop();
    });
    const { report, named } = await runSelfTest(table);
    expect([report.state, named("stopped").length > 5]).toEqual(["stopped", true]);
    expect([table.gm.cards(), game.actors.map(({ name }) => name), game.scenes.size]).toEqual([["Mine"], ["Mine"], 1]);
  });

  it("reports a scenario that fails, and still clears up", async () => {
    const table = await openCampaign();
    const before = contents(table);
    const refused = ({ type, action, data }) =>
      type === "Token" && action === "create" && !/self-test/.test(data[0].name);
    table.world.server.intercept = (message) => (refused(message) ? { fail: "no room" } : undefined);
    const { report } = await runSelfTest(table);
    expect([report.state, report.text]).toEqual(["failed", expect.stringMatching(/FAILED: forge.*\n.*no room/)]);
    expect(contents(table)).toEqual(before);
  });

  it("clears up at the next start after a reload in mid-run", async () => {
    const table = await openCampaign();
    const before = contents(table);
    inAScenario(table, () => table.gm.client.close());
    void (await openMenu(table, "selftest")).start(short);
    await table.world.settle();
    expect(contents(table)).not.toEqual(before);
    const gm = await table.join("gm");
    await table.world.settle();
    expect(contents(table)).toEqual(before);
    expect(gm.notices).toEqual([expect.stringContaining("interrupted")]);
  });

  it("replays turns where the game system's rounds begin with nobody acting", { timeout: 120_000 }, async () => {
    const table = await openWorld();
    const { prototype } = table.gm.globals.Combat;
    const toRound = (by) =>
      function () {
        return this.update({ round: Math.max(this.round + by, 0), turn: null });
      };
    Object.assign(prototype, { nextRound: toRound(1), previousRound: toRound(-1) });
    const rewinds = [];
    table.gm.globals.Hooks.on("updateCombat", (_, changed, { direction }) => direction < 0 && rewinds.push(changed));
    expect((await runSelfTest(table)).report.failures).toEqual([]);
    expect(rewinds.filter((changed) => "round" in changed)).not.toEqual([]);
  });

  it("refuses while the GM has another tab open, and stops when one is opened", async () => {
    const table = await openWorld();
    const window = await openMenu(table, "selftest");
    const second = await table.join("gm");
    for (const each of [window, await openMenu(table, "selftest", second)])
      expect((await each._prepareContext()).refusals).toEqual([expect.stringContaining("another tab")]);
    await expect(table.run(window.start(short))).rejects.toThrow();
    second.client.close();
    await table.world.advance(2000);
    inAScenario(table, () => void table.world.join("gm"));
    const { report, leftOver } = await runSelfTest(table);
    expect([report.state, leftOver]).toEqual(["stopped", []]);
  });

  it("fails the check during which an error is logged, and reports one logged outside any", async () => {
    const table = await openWorld();
    const { Hooks, console } = table.gm.globals;
    Hooks.on("createWall", () => console.error(new Error("in a check")));
    Hooks.once("createActor", () => console.error(new Error("before the checks")));
    const { report, named } = await runBriefly(table);
    table.world.errors.length = 0;
    expect(named("failed")).toEqual(expect.arrayContaining(["walls", "displace"]));
    expect(named("passed")).toEqual(expect.arrayContaining(["move-hooks", "uncut"]));
    expect(report.text).toMatch(/FAILED: A wall stops.*\n.*in a check/);
    expect(report.text).toMatch(/FAILED: Errors were logged outside.*\n.*before the checks/);
  });

  it("lets each token finish its walk across the screen before it goes on", { timeout: 120_000 }, async () => {
    const table = await openWorld();
    const { globals, client, game } = table.gm;
    let walks = 0;
    globals.Hooks.on("moveToken", ({ object, name }) => {
      if (!name.includes("self-test")) walks++;
      const walk = new Promise((resolve) => client.setTimeout(resolve, 700)).then(() => {
        if (object.movementAnimationPromise === walk) object.movementAnimationPromise = null;
      });
      object.movementAnimationPromise = walk;
    });
    const cutShort = [];
    for (const hook of ["preDeleteActor", "preDeleteScene", "preDeleteToken", "preUpdateCombat"]) {
      const isWalking = ({ object }) => object?.movementAnimationPromise;
      globals.Hooks.on(hook, () => void (game.scenes.active?.tokens.some(isWalking) && cutShort.push(hook)));
    }
    const window = await openMenu(table, "selftest");
    void window.start(short);
    for (let waits = 0; waits < 2000 && !window.findings; waits++) await table.world.advance(500);
    const { report } = await window._prepareContext();
    expect([report.failures, cutShort, walks > 10]).toEqual([[], [], true]);
  });
});
