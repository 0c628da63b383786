import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";
import { contents, MODULE, openCampaign, openMenu, runSelfTest } from "./upkeep.js";

const short = { all: false, disposable: false };
const setting = (table, key, value) => table.run(table.gm.game.settings.set(MODULE, key, value));

/** Runs `act` once, when the first scenario has made its tokens. */
function inAScenario({ gm }, act) {
  let done = false;
  gm.globals.Hooks.on("createToken", ({ name }) => {
    if (done || name.includes("self-test")) return;
    done = true;
    act();
  });
}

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

  it("says what it could not clear up, and does so when run again", async () => {
    const table = await openCampaign();
    const before = contents(table);
    const locked = ({ type, action }) => type === "Actor" && action === "delete";
    table.world.server.intercept = (message) => (locked(message) ? { fail: "locked" } : undefined);
    expect((await runSelfTest(table)).leftOver).toContain("locked");
    table.world.server.intercept = () => undefined;
    expect((await runSelfTest(table)).report.failures).toEqual([]);
    expect(contents(table)).toEqual(before);
  });
});
