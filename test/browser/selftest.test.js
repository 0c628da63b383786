import { expect, it } from "vitest";
import { enabling } from "./map.js";
import { openTable } from "./table.js";
import { button, MARKUP, messagesOf, press } from "./windows.js";

async function openFromSettings(table, label, selector) {
  await button(await table.tab("settings"), /Configure Settings/).click();
  await button(table.page.locator("#settings-config"), label).click();
  return table.page.locator(selector);
}

async function runToTheEnd(table, during = () => undefined) {
  const window = await openFromSettings(table, /Test Living Terrain/, ".lt-selftest");
  expect(await window.getByRole("alert").textContent()).toContain("create an empty world");
  await table.evaluate(() => void game.scenes.active.delete());
  await window.getByRole("alert").waitFor({ state: "detached" });
  await button(window, /Run the self-test/).click();
  await window.locator("progress").waitFor();
  await during(window);
  await window.locator("textarea").waitFor({ timeout: 240_000 });
  return { window, report: await window.locator("textarea").inputValue() };
}

it("runs the self-test from the settings, screen checks included", { timeout: 300_000 }, async () => {
  const table = await openTable({ settings: enabling("exalted") });
  const { window, report } = await runToTheEnd(table);
  expect(report).toMatch(/^All that was tried works/);
  expect(report).not.toContain("nothing is drawn");
  await press(table, window, /Copy the report/);
  await expect.poll(() => messagesOf(table)).toContain("The report is");
  const left = () => [game.scenes, game.actors, game.messages].map(({ size }) => size);
  expect(await table.evaluate(left)).toEqual([0, 0, 0]);
  expect(await table.page.locator(".application[class*=lt-]").count()).toBe(1);
});

it("fails each screen check where its assumption is false, and can be cancelled", { timeout: 300_000 }, async () => {
  const table = await openTable();
  await table.evaluate(() => {
    const { callAll } = Hooks;
    const silenced = ["renderTokenHUD", "renderSceneControls", "renderChatMessageHTML"];
    Hooks.callAll = (hook, ...args) => silenced.includes(hook) || callAll(hook, ...args);
    foundry.canvas.getTexture = () => null;
    game.packs.get("living-terrain.macros").getDocuments = async () => [];
    canvas.app.view.addEventListener("drop", (event) => event.stopImmediatePropagation(), { capture: true });
    canvas.livingTerrain._onClickLeft = () => undefined;
    canvas.primary.sortChildren = () => canvas.primary.children.sort((a, b) => !a.name - !b.name);
    document.head.append(
      Object.assign(document.createElement("style"), { textContent: ".lt-exchange{display:none!important}" }),
    );
    Object.defineProperty(CONFIG.Token.objectClass.prototype, "isVisible", { get: () => true });
  });
  const { report } = await runToTheEnd(table, async (window) => {
    await window.locator(".lt-selftest-now", { hasText: /^\w+: / }).waitFor({ timeout: 240_000 });
    await button(window, "Cancel").click();
  });
  for (const title of ["A detection mode", "A status's icon", "The Token HUD", "The scene controls", "A chat card's"])
    expect(report).toContain(`FAILED: ${title}`);
  for (const [title, cause] of [
    ["The compendiums load", '"macros" that load'],
    ["An entry that is dropped", "the window .lt-drop"],
    ["The brush paints", "terrain under the brush"],
    ["Terrain is drawn above the map", "the terrain's blue"],
    ["Each of the module's windows", "the window .lt-exchange"],
    ["Undo on a chat card", "a card in the chat"],
  ])
    expect(report).toMatch(new RegExp(`FAILED: ${title}.*\n.*${cause}`));
  expect(report).toContain("it was cancelled");
});

it("shows what the clean-up will remove, with names as text, and removes it", async () => {
  const table = await openTable();
  await table.place("forge:burning", [{ i: 2, j: 2 }]);
  await table.evaluate((name) => void game.scenes.active.update({ name }), MARKUP);
  await table.settle();
  const window = await openFromSettings(table, /Remove the module's data/, ".lt-cleanup");
  expect(await window.locator("[data-key=region]").textContent()).toContain(MARKUP);
  await button(window, /Remove all of it/).click();
  await press(table, table.page.locator("dialog"), /Remove all of it/);
  await window.getByText("has nothing stored").waitFor();
  expect(await table.evaluate(() => [canvas.scene.regions.size, canvas.scene.lights.size])).toEqual([0, 0]);
});
