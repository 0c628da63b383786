import { expect, it } from "vitest";
import { openTable } from "./table.js";

it("a GM ties an affinity by mouse, and the unit has its effect only on that terrain", async () => {
  const table = await openTable({ settings: JSON.stringify({ "living-terrain.rulesets": ["realms"] }) });
  const { page } = table;
  await table.addToken("Elf", { i: 3, j: 3 });
  await table.place("realms:rock", [{ i: 3, j: 4 }], { plate: "grass" });
  await table.evaluate(() =>
    game.actors
      .getName("Elf")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Woodcraft", disabled: true }])
      .then(() => 0),
  );
  const working = () =>
    table.evaluate(() =>
      canvas.tokens.placeables[0].actor.effects.filter(({ disabled }) => !disabled).map(({ name }) => name),
    );

  await table.openHUD("Elf");
  await page.locator("#token-hud .fa-person-hiking").locator("..").click();
  const section = page.locator(".lt-affinities");
  await section.getByLabel("Terrain").selectOption("Grass");
  await section.getByRole("button", { name: "Tie" }).click();
  await expect.poll(() => section.locator(".lt-chip").innerText()).toContain("Woodcraft on Grass");
  await page.keyboard.press("Escape");

  await table.drag("Elf", { i: 3, j: 4 });
  await expect.poll(working).toEqual(["Woodcraft"]);
  await table.drag("Elf", { i: 3, j: 6 });
  await expect.poll(working).toEqual([]);
});
