import { expect, it } from "vitest";
import { block, distance } from "./map.js";
import { openTable } from "./table.js";

const HERE = { i: 4, j: 4 };

it("shows a card and a question only once their token has arrived on the screen", async () => {
  const table = await openTable();
  await table.addToken("Knight", { i: 4, j: 1 });
  await table.place("forge:burning", [HERE]);
  const shown = async (selector) => table.page.locator(selector).last().isVisible();
  await table.tab("chat");
  const walk = (j) =>
    table.evaluate((j) => {
      canvas.app.ticker.stop();
      void canvas.scene.tokens.contents[0].move({ x: j * canvas.grid.size });
    }, j);
  const arrive = () => table.evaluate(() => canvas.app.ticker.start());

  await walk(HERE.j);
  await expect.poll(() => table.evaluate(() => window.table.api.questions().length)).toBe(1);
  await table.page.waitForTimeout(300);
  expect(await shown(".lt-questions")).toBe(false);
  const cards = await table.evaluate(() => game.messages.size);
  await table.evaluate(() => window.table.api.answer(window.table.api.questions()[0].id, "pay"));
  await expect.poll(() => table.evaluate(() => game.messages.size)).toBe(cards + 1);
  expect(await shown(".chat-message")).toBe(false);
  await arrive();
  await expect.poll(() => shown(".chat-message")).toBe(true);

  await table.addToken("Squire", { i: 4, j: 7 });
  await table.evaluate(() => void canvas.scene.tokens.getName("Squire").move({ x: 4 * canvas.grid.size }));
  await table.page.locator(".lt-questions").waitFor();
  expect(await table.evaluate(() => canvas.scene.tokens.getName("Squire").object.figure.moving)).toBe(false);
});

it("leaves the Terrain group before it is taken from a player on V13", async () => {
  const table = await openTable({ core: 13, user: "player" });
  await table.tool("livingTerrain", "shove");
  await table.asGM(async () => void (await game.settings.set("living-terrain", "player-skills", "forbid")));
  await table.page.locator("[data-control=livingTerrain]").waitFor({ state: "detached" });
  expect(await table.evaluate(() => [ui.controls.control.name, canvas.tokens.active])).toEqual(["tokens", true]);
});

it("draws raised ground under the tokens below it, but on top of a bridge", async () => {
  const table = await openTable();
  await table.addToken("Troll", HERE);
  const bridge = { x: 500, y: 700, width: 300, height: 300, elevation: 10 };
  await table.evaluate(async (tile) => void (await canvas.scene.createEmbeddedDocuments("Tile", [tile])), bridge);
  const pixels = async () => [await table.pixel(HERE), await table.pixel({ x: 650, y: 850 })];
  await table.page.waitForTimeout(300);
  const [troll, boards] = await pixels();
  await table.place("forge:icy", block(3, 3, 3), { elevation: 10 });
  await table.evaluate(async ({ x, y, width, height, elevation }) => {
    const shapes = [{ type: "rectangle", x, y, width, height }];
    await window.table.api.place(canvas.scene, "forge:wet", { shapes }, { elevation }, { quiet: true });
  }, bridge);
  await expect.poll(async () => distance((await pixels())[1], boards)).toBeGreaterThan(30);
  expect((await pixels())[0]).toEqual(troll);
});

it("shows a token that is a video by its actor's picture", async () => {
  const table = await openTable();
  await table.addToken("Troll", HERE);
  await table.evaluate(() => void (canvas.scene.tokens.contents[0].texture = { src: "troll.webm" }));
  await table.evaluate(() => void (CONFIG.Token.objectClass.prototype.refresh = () => undefined));
  await table.tool("livingTerrain", "shove");
  await table.click(HERE);
  await table.page.locator("#living-terrain-shove .lt-compass").waitFor();
  expect(await table.page.locator("img[src$=webm]").count()).toBe(0);
});
