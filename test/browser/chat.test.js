import { describe, expect, it } from "vitest";
import { openTable } from "./table.js";
import { button, callFor, columnOf, MARKUP, messagesOf, press, sheetOf } from "./windows.js";

const cardWith = (table, text) => table.page.locator(".lt-card", { hasText: text });

/** Posts a card in the player's name, as their client could. */
function postAsPlayer(table, flags, content = "") {
  const post = async ([flags, content]) => {
    const author = game.users.getName("Player").id;
    const own = { version: 1, scene: game.scenes.active.id, ...flags };
    return (await ChatMessage.create({ author, content, flags: { "living-terrain": own } })).id;
  };
  return table.asGM(post, [flags, content]).then((id) => table.page.locator(`[data-message-id="${id}"]`));
}

describe("a chat card", () => {
  it("shows icons and names as text, and is undone by a GM's click unless later changes conflict", async () => {
    const table = await openTable();
    await table.addToken(MARKUP, { i: 2, j: 2 });
    await table.tab("chat");
    await callFor(table, "give", MARKUP, "forge:reeling");
    const first = cardWith(table, "gains Reeling");
    expect(await first.locator("h4").textContent()).toBe(MARKUP);
    expect(await first.locator(".lt-portrait").count()).toBe(1);
    const icon = await table.evaluate(
      () => Object.values(CONFIG.statusEffects).find(({ id }) => id === "forge:reeling").img,
    );
    expect(await first.locator(".lt-icon").first().getAttribute("src")).toBe(icon);

    await callFor(table, "set", MARKUP, { values: { "forge:poise": 3 } });
    await press(table, first, "Undo");
    await expect.poll(() => messagesOf(table)).toMatch(/Nothing was undone.*Poise/);
    expect(await table.page.locator(".injected").count()).toBe(0);
    expect((await sheetOf(table, MARKUP)).values["forge:poise"]).toBe(3);

    await press(table, cardWith(table, "0 → 3"), "Undo");
    await press(table, first, "Undo");
    expect(await sheetOf(table, MARKUP)).toMatchObject({ values: { "forge:poise": 10 }, statuses: [] });
    expect(await first.textContent()).toContain("Undone");
    expect(await button(table.page, "Undo").count()).toBe(0);
  });

  it("offers no Undo for an event that changed nothing", async () => {
    const table = await openTable();
    await table.addToken("Knight", { i: 5, j: 10 });
    await table.tab("chat");
    await table.tool("livingTerrain", "skill");
    await table.page.locator("#living-terrain-skills").getByRole("radio", { name: "Blast" }).check();
    await table.click("Knight");
    await cardWith(table, "Knight is caught").waitFor();
    expect(await button(table.page, "Undo").count()).toBe(0);

    await table.place("forge:oily", [{ i: 5, j: 14 }]);
    await table.click({ i: 5, j: 14 });
    await button(cardWith(table, "Oily becomes Burning"), "Undo").waitFor();
  });

  it("has no buttons for a player", async () => {
    const table = await openTable({ user: "player" });
    await table.addToken("Knight", { i: 2, j: 2 });
    await table.toggleStatus("Knight", "forge:restrained");
    await table.drag("Knight", { i: 2, j: 5 });
    const chat = await table.tab("chat");
    await expect.poll(() => chat.locator(".lt-card h4").allTextContents()).toEqual(["Knight", "Refused: Knight moves"]);
    expect(await chat.locator(".lt-card button").count()).toBe(0);
  });

  it.each([13, 14])("lets a GM allow a refused move, once, on V%i", async (core) => {
    const table = await openTable({ core });
    await table.addToken("Knight", { i: 2, j: 2 });
    await callFor(table, "give", "Knight", "forge:restrained");
    await table.tab("chat");
    await table.drag("Knight", { i: 2, j: 5 });
    const card = table.page.locator(".lt-refusal");
    expect(await card.textContent()).toMatch(/Restrained and cannot move[^]*ends 3 paces to the east/);
    expect(await columnOf(table, "Knight")).toBe(2);
    await press(table, card, "Allow anyway");
    await expect.poll(() => columnOf(table, "Knight")).toBe(5);
    await expect.poll(() => card.textContent()).toContain("Allowed");
    expect(await card.getByRole("button").count()).toBe(0);
  });

  it("believes a player's card only as far as that player could have asked", async () => {
    const table = await openTable();
    const knight = await table.addToken("Knight", { i: 2, j: 2 });
    const goblin = await table.addToken("Goblin", { i: 4, j: 2 }, { friendly: false });
    await table.tab("chat");
    const waypoints = [{ x: 500, y: 200, elevation: 0 }];
    const faults = [
      [{ token: goblin, waypoints }, "Player does not own that token"],
      [{ event: { type: "give", token: goblin, status: "forge:defeated" } }, "Player does not own that token"],
      [{ event: { type: "pass-round" } }, "Player does not own that token"],
      [{ event: { type: "give", token: knight, status: "forge:wet", quiet: true } }, "Only a GM"],
      [{ token: knight, waypoints: [{ x: "far" }] }, "no move or event that can be read"],
      [{ token: "nobody", waypoints }, "is gone"],
    ];
    for (const [refused, fault] of faults) {
      const card = await postAsPlayer(table, { refused: JSON.stringify(refused) });
      await expect.poll(() => card.textContent()).toContain(fault);
      expect(await card.getByRole("button").count()).toBe(0);
    }

    const event = { type: "act", token: knight, action: "forge:soak", args: {} };
    const card = await postAsPlayer(table, { refused: JSON.stringify({ event }) }, "<p>Knight just gets up</p>");
    await expect.poll(() => card.textContent()).toContain("Knight takes the action Soak.");
    expect(await card.textContent()).not.toContain("gets up");
    await press(table, card, "Allow anyway");
    await expect.poll(async () => (await sheetOf(table, "Knight")).statuses).toEqual(["forge:wet"]);

    await table.evaluate(async () => {
      const allowed = game.messages.find(({ flags }) => flags["living-terrain"].allowed);
      await allowed.update({ "flags.living-terrain.allowed": false });
    });
    await expect.poll(() => card.textContent()).toContain("Allowed");

    const group = await table.evaluate(() => game.messages.contents.at(-1).flags["living-terrain"].group);
    const copy = await postAsPlayer(table, { group }, `<div class="lt-card">Nothing much</div>`);
    await copy.waitFor();
    expect([await button(copy, "Undo").count(), await button(table.page, "Undo").count()]).toEqual([0, 1]);
  });
});
