import { describe, expect, it } from "vitest";
import { OFFERED } from "../../sandbox/browser/options.js";
import { openTable } from "./table.js";

const position = (table, name) =>
  table.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.getName(name);
    return { x, y };
  }, name);

const seen = (table) =>
  table.evaluate(() => canvas.tokens.placeables.filter(({ visible }) => visible).map(({ document }) => document.name));

describe("the browser table", () => {
  it.each([
    { core: 13, grid: "square" },
    { core: 14, grid: "hex", theme: "light" },
    { core: 14, grid: "gridless", user: "player" },
  ])("opens the sample battle and says that it is not Foundry: %o", async (parameters) => {
    const table = await openTable({ scene: "battle", ...parameters });
    expect(await table.page.locator("#toolbar").textContent()).toContain("This is not Foundry");
    expect(await seen(table)).toContain("Knight");
    const placed = await table.evaluate(() => window.table.api.terrain(canvas.scene).map(({ terrain }) => terrain));
    expect(placed).toEqual(expect.arrayContaining(["forge:oily", "forge:burning", "forge:toxic-cloud"]));
    await table.tab("combat");
    expect(await table.page.locator(".combatant.active").textContent()).toContain("Knight");
  });

  it.each(Object.keys(OFFERED.system.choices).slice(1))("has terrain in the sample battle on %s", async (system) => {
    const table = await openTable({ scene: "battle", system });
    expect(await table.evaluate(() => window.table.api.terrain(canvas.scene).length)).toBeGreaterThan(0);
  });

  it("lets a player in the sample battle use a skill, with no GM to ask", async () => {
    const table = await openTable({ scene: "battle", user: "player" });
    await table.tool("livingTerrain", "skill");
    await table.page.getByRole("radio", { name: "Blast" }).check();
    await table.click({ i: 8, j: 11 });
    await expect.poll(() => table.page.locator("#chat").textContent()).toContain("Oily becomes Burning");
  });

  it("shows a drag's cost, moves the token on release, and stops it at a wall", async () => {
    const table = await openTable();
    await table.addToken("Knight", { i: 2, j: 2 });
    await table.hold("Knight", { i: 2, j: 5 });
    await expect.poll(() => table.page.locator(".waypoint-label").textContent()).toBe("3 paces");
    await table.release();
    expect(await position(table, "Knight")).toEqual({ x: 500, y: 200 });

    await table.evaluate(
      async () => void (await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [700, 0, 700, 900] }])),
    );
    await table.drag("Knight", { i: 2, j: 9 });
    expect((await position(table, "Knight")).x).toBeLessThan(700);
  });

  it("hides a token from a player behind a door until it is opened", async () => {
    const table = await openTable({ user: "player" });
    await table.addToken("Knight", { i: 2, j: 2 });
    await table.addToken("Goblin", { i: 2, j: 6 }, { friendly: false });
    await table.asGM(
      async () =>
        void (await game.scenes.active.createEmbeddedDocuments("Wall", [{ c: [400, 200, 400, 300], door: 1 }])),
    );
    await expect.poll(() => seen(table)).toEqual(["Knight"]);
    await table.click({ x: 400, y: 250 });
    await expect.poll(() => seen(table)).toEqual(["Knight", "Goblin"]);
  });

  it("keeps a whisper from a player to whom it was not sent", async () => {
    const table = await openTable({ user: "player" });
    await table.asGM(async () => {
      await ChatMessage.create({ content: "A trap", whisper: [game.user.id] });
      await ChatMessage.create({ content: "A door" });
    });
    await table.settle();
    expect(await table.page.locator(".message-content").allTextContents()).toEqual(["A door"]);
  });

  it("toggles a status from the HUD, targets with T and passes the turn", async () => {
    const table = await openTable({ core: 14 });
    await table.addToken("Knight", { i: 4, j: 4 });
    await table.addToken("Goblin", { i: 4, j: 9 }, { friendly: false });
    await table.toggleStatus("Knight", "dead");
    await table.target("Goblin");
    for (const label of ["Create Encounter", "Begin Combat", "Next Turn"]) await table.combat(label);
    const state = await table.evaluate(() => ({
      dead: canvas.scene.tokens.getName("Knight").actor.statuses.has("dead"),
      targets: [...game.user.targets].map(({ document }) => document.name),
      acting: game.combat.combatant.token.name,
    }));
    expect(state).toEqual({ dead: true, targets: ["Goblin"], acting: "Goblin" });
  });

  it("hands a dragged compendium row to dropCanvasData with its place on the scene", async () => {
    const table = await openTable();
    await table.evaluate(() => (Hooks.events.dropCanvasData = []));
    await table.evaluate(() => Hooks.on("dropCanvasData", (board, data) => ((window.dropped = data), false)));
    await table.dropEntry("Lava", { i: 3, j: 4 });
    const { type, uuid, x, y } = await table.evaluate(() => window.dropped);
    expect([type, Math.floor(x / 100), Math.floor(y / 100)]).toEqual(["JournalEntry", 4, 3]);
    expect(await table.evaluate(async (uuid) => (await fromUuid(uuid)).name, uuid)).toBe("Lava");
  });
});
