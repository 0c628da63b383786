import { describe, expect, it } from "vitest";
import { openTable } from "./table.js";
import { button, MARKUP, messagesOf, press, sheetOf } from "./windows.js";

const stored = (table, key) => table.evaluate((key) => game.settings.get("living-terrain", key), key);

async function openSettings(table) {
  await button(await table.tab("settings"), /Configure Settings/).click();
  return table.page.locator("#settings-config");
}

async function openMenu(table) {
  const settings = await openSettings(table);
  await button(settings, /Choose rules/).click();
  await table.page.locator(".lt-rules").waitFor();
  return table.page.locator(".lt-rules");
}

async function save(table, menu) {
  await press(table, menu, /Save/);
  await menu.waitFor({ state: "detached" });
}

describe("the rules menu", () => {
  it("enables rulesets with their own settings, and goes back to following the game system", async () => {
    const table = await openTable();
    let menu = await openMenu(table);
    expect(await menu.locator(".lt-ruleset", { hasText: "Default for this game system" }).textContent()).toContain(
      "Forge",
    );
    expect(await menu.getByLabel("Only the Crashed can Shift").isVisible()).toBe(false);
    await menu.getByLabel("Forge of Legends").uncheck();
    await press(table, menu, /Save/);
    expect(await messagesOf(table)).toContain("Tick at least one ruleset");

    await menu.getByLabel("Exalted").check();
    await menu.getByLabel("Only the Crashed can Shift").check();
    await save(table, menu);
    expect(await table.evaluate(() => window.table.api.rulesets().map(({ id }) => id))).toContain("exalted");
    expect([await stored(table, "rulesets"), await stored(table, "exalted:shift-needs-crash")]).toEqual([
      ["exalted"],
      true,
    ]);

    menu = await openMenu(table);
    expect(await menu.getByLabel("Only the Crashed can Shift").isChecked()).toBe(true);
    await menu.getByLabel("Exalted").uncheck();
    await menu.getByLabel("Forge of Legends").check();
    await save(table, menu);
    expect([await stored(table, "rulesets"), await stored(table, "exalted:shift-needs-crash")]).toEqual([[], true]);
  });

  it("names a path that cannot work and saves nothing, and maps one that can", async () => {
    const table = await openTable();
    await table.addToken("Knight", { i: 2, j: 2 });
    await table.addToken(MARKUP, { i: 4, j: 2 });
    await table.evaluate(async () => {
      await game.actors.getName("Knight").update({ system: { grit: { value: 7 }, motto: "Onward" } });
    });
    const menu = await openMenu(table);
    const forge = menu.locator("[data-key=forge]");
    await forge.getByLabel("Lightning chains").check();
    await forge.getByText("Where values are kept").click();
    expect(await menu.locator("datalist option").evaluateAll((all) => all.map(({ value }) => value))).toEqual([
      "system.grit.value",
    ]);
    const faults = {
      "system.nerve": `Poise is mapped to "system.nerve", which no actor in this world has.`,
      "system.motto": `Poise is mapped to "system.motto", which is not a number on any actor`,
      "system..grit": "which is not a path",
    };
    const row = forge.locator('[data-key="forge:poise"]');
    for (const [path, fault] of Object.entries(faults)) {
      await forge.getByLabel("Poise").fill(path);
      await table.page.keyboard.press("Tab");
      await expect.poll(() => row.textContent()).toContain(fault);
      await press(table, menu, /Save/);
    }
    expect((await messagesOf(table)).match(/Nothing was saved/g)).toHaveLength(3);
    expect([await stored(table, "value-paths"), await stored(table, "forge:lightning-chains")]).toEqual([{}, false]);

    await forge.getByLabel("Poise").fill("system.grit.value");
    await table.page.keyboard.press("Tab");
    await expect.poll(() => row.textContent()).toContain("It works for 1 of 2 actors.");
    expect(await row.textContent()).toContain(`which ${MARKUP} does not have`);
    await save(table, menu);
    expect((await sheetOf(table, "Knight")).values["forge:poise"]).toBe(7);
    expect(await table.page.locator(".injected").count()).toBe(0);
  });

  it("maps paths with accents and spaces, and offers none for a value that the tracker keeps", async () => {
    const table = await openTable();
    await table.addToken("Knight", { i: 2, j: 2 });
    const attributes = { santé: { value: 7 }, "sang froid": { value: 5 } };
    await table.evaluate(
      async (attributes) => void (await game.actors.getName("Knight").update({ system: { attributes } })),
      attributes,
    );
    const menu = await openMenu(table);
    const forge = menu.locator("[data-key=forge]");
    await forge.getByText("Where values are kept").click();
    await forge.getByLabel("Poise").fill("system.attributes.santé.value");
    await forge.getByLabel("Focus").fill("system.attributes.sang froid.value");
    expect(await menu.locator('[name^="path/exalted:"]').count()).toBeGreaterThan(0);
    expect(await menu.locator('[name="path/exalted:initiative"]').count()).toBe(0);
    await save(table, menu);
    expect((await sheetOf(table, "Knight")).values).toMatchObject({ "forge:poise": 7, "forge:focus": 5 });
  });

  it("keeps a ruleset and a path that it cannot read, when other choices are saved", async () => {
    const settings = { "living-terrain.rulesets": ["atlantis"], "living-terrain.value-paths": { "forge:poise": 0 } };
    const table = await openTable({ settings: JSON.stringify(settings) });
    const menu = await openMenu(table);
    await menu.getByLabel("Exalted").check();
    const forge = menu.locator("[data-key=forge]");
    await forge.getByText("Where values are kept").click();
    await forge.getByLabel("Focus").fill("system.power.value");
    await table.page.keyboard.press("Tab");
    await save(table, menu);
    expect([await stored(table, "rulesets"), await stored(table, "value-paths")]).toEqual([
      ["forge", "exalted", "atlantis"],
      { "forge:poise": 0, "forge:focus": "system.power.value" },
    ]);
  });

  it("lists the GM's saved answer to a conflict, which is asked again once it is forgotten", async () => {
    const table = await openTable();
    await table.place(
      "forge:oily",
      [2, 4, 6].map((j) => ({ i: 9, j })),
    );
    const pour = async (j) => {
      await table.evaluate((j) => void window.table.api.place(canvas.scene, "forge:wet", { spaces: [{ i: 9, j }] }), j);
      await table.settle();
      return table.evaluate(() => window.table.api.questions().length);
    };
    expect(await pour(2)).toBe(1);
    await table.page.getByLabel("Always answer this way").check();
    await press(table, table.page, "Keep Oily");
    expect(await pour(4)).toBe(0);

    const saved = (await openMenu(table)).locator(".lt-saved-answers");
    expect(await saved.textContent()).toMatch(/Keep Oily\s+Wet meets Oily/);
    await press(table, saved, "Forget");
    await saved.waitFor({ state: "detached" });
    expect(await pour(6)).toBe(1);
  });

  it("is not offered to a player", async () => {
    const settings = await openSettings(await openTable({ user: "player" }));
    await button(settings, "Save Changes").waitFor();
    expect(await button(settings, /Choose rules/).count()).toBe(0);
  });
});
