import { describe, expect, it } from "vitest";
import { at, enabling, statusesOf, terrainOn, unlabelled } from "./laid-out.js";
import { openTable } from "./table.js";

const questions = (table) => table.evaluate(() => window.table.api.questions().length);

const toolOf = (table, name) => table.page.locator(`#scene-controls [data-tool=${name}]`);

async function besideFire() {
  const table = await openTable();
  await table.addToken("Knight", at(9, 4));
  await table.place("forge:burning", [at(9, 5), at(9, 7)], { fuelled: true });
  return table;
}

describe("the GM's controls", () => {
  it("Reposition, from the token tools, lets moves set nothing off, and says so while it is on", async () => {
    const table = await besideFire();
    const banner = table.page.locator("#lt-modes");
    await table.tool("tokens", "reposition");
    await banner.getByText("Repositioning").waitFor();
    await table.drag("Knight", at(9, 6));
    expect([await questions(table), await statusesOf(table, "Knight")]).toEqual([0, []]);

    await table.tool("livingTerrain");
    expect(await toolOf(table, "reposition").getAttribute("aria-pressed")).toBe("true");
    await banner.getByRole("button", { name: "Switch off" }).click();
    await banner.waitFor({ state: "detached" });
    expect(await toolOf(table, "reposition").getAttribute("aria-pressed")).toBe("false");
    await table.tool("tokens");
    await table.drag("Knight", at(9, 7));
    expect(await questions(table)).toBe(1);

    await table.page.keyboard.press("Shift+M");
    await banner.getByText("Repositioning").waitFor();
  });

  it("Pause Automation stops the rules until it is switched off, by whatever means", async () => {
    const table = await besideFire();
    await table.tool("livingTerrain", "pause");
    await table.page.getByText("Terrain automation is paused").waitFor();
    await table.tool("tokens");
    await table.drag("Knight", at(9, 6));
    expect(await questions(table)).toBe(0);

    await table.evaluate(() => game.settings.set("living-terrain", "paused", false));
    await table.page.locator("#lt-modes").waitFor({ state: "detached" });
    await table.drag("Knight", at(9, 7));
    expect(await questions(table)).toBe(1);
  });

  it("a player sees that automation is paused, and cannot switch that off", async () => {
    const table = await openTable({ user: "player" });
    await table.asGM(() => game.settings.set("living-terrain", "paused", true));
    await table.page.getByText("Terrain automation is paused").waitFor();
    expect(await table.page.locator("#lt-modes button").count()).toBe(0);
  });

  it("painted terrain has no time outside combat, and a card begins the turn that a re-sort would cost", async () => {
    const table = await openTable({ settings: enabling("forge") });
    await table.tool("livingTerrain", "brush");
    await table.page.locator('#lt-palette [data-id="forge:toxic-cloud"]').click();
    const time = () => table.page.locator("#lt-palette [name=option-rounds]").getAttribute("placeholder");
    await expect.poll(time).toBe("Until removed");
    await table.click(at(4, 14));
    const left = () =>
      game.modules
        .get("living-terrain")
        .api.terrain(canvas.scene)
        .map((each) => each.secondsLeft);
    await expect.poll(() => table.evaluate(left)).toEqual([null]);

    for (const [row, name] of ["Ana", "Cy"].entries()) await table.addToken(name, at(row, 12));
    await table.evaluate(async () => {
      const { id: sceneId, tokens } = canvas.scene;
      const combatants = tokens.map(({ id, name }) => ({ tokenId: id, sceneId, initiative: name === "Ana" ? 10 : 8 }));
      await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
    });
    await expect.poll(time).toBe("10, as usual");
    await table.settle();
    await table.evaluate(() => game.combats.contents[0].combatant.update({ initiative: 7 }));
    await table.tab("chat");
    await table.page.getByRole("button", { name: "Begin Cy's turn" }).dblclick();
    await expect.poll(() => table.evaluate(() => game.combats.contents[0].combatant.name)).toBe("Cy");
  });

  it("End Scene is there only for a ruleset that has a use for it", async () => {
    const table = await openTable({ settings: enabling("forge") });
    await table.tool("livingTerrain");
    await toolOf(table, "round").waitFor();
    expect(await toolOf(table, "end").count()).toBe(0);

    await table.evaluate(() => game.settings.set("living-terrain", "rulesets", ["l5r"]));
    await table.place("l5r:defiled", [at(4, 12)]);
    await table.addToken("Samurai", at(4, 12));
    await toolOf(table, "end").click();
    expect(await questions(table)).toBe(0);
    await table.page.locator("dialog").getByRole("button", { name: "End Scene" }).click();
    await expect.poll(() => questions(table)).toBe(1);
  });

  it("every ruleset's switches take effect as they are changed, and Pass a Round runs the clocks", async () => {
    const table = await openTable({ settings: enabling("forge", "l5r") });
    await table.place("forge:toxic-cloud", [at(4, 12)]);
    await table.tool("livingTerrain", "switches");
    const switches = table.page.locator("#lt-switches");
    await switches.getByRole("checkbox", { name: "Wind" }).check();
    await switches.getByRole("combobox").selectOption("duel");
    await table.settle();
    expect(await unlabelled(switches)).toEqual([]);
    await toolOf(table, "round").click();
    await expect.poll(() => terrainOn(table), "the wind takes the cloud").toEqual([]);

    expect(await switches.getByRole("combobox").inputValue()).toBe("duel");
    await table.evaluate(() => window.table.api.setSwitches(canvas.scene, { "forge:wind": false }));
    await expect.poll(() => switches.getByRole("checkbox", { name: "Wind" }).isChecked()).toBe(false);
  });

  it("a switch that the game system decides is shown, and cannot be changed", async () => {
    const table = await openTable({ system: "l5r5e" });
    await table.evaluate(() =>
      game.settings.register("l5r5e", "initiative-encounter", { scope: "world", type: String, default: "duel" }),
    );
    await table.tool("livingTerrain", "switches");
    const encounter = table.page.locator("#lt-switches").getByRole("combobox");
    expect([await encounter.inputValue(), await encounter.isDisabled()]).toEqual(["duel", true]);
  });
});
