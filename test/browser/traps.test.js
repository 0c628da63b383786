import { expect, it } from "vitest";
import { openTable } from "./table.js";
import { press } from "./windows.js";

it("reveals, disarms and resets a trap from the GM's card", async () => {
  const table = await openTable({
    system: "worldbuilding",
    settings: JSON.stringify({ "living-terrain.rulesets": ["elemental"] }),
  });
  await table.addToken("Knight", { i: 2, j: 2 });
  await table.tab("chat");
  await table.evaluate(async () => {
    await table.api.place(canvas.scene, "elemental:pit", { spaces: [{ i: 2, j: 3 }] }, { "stays-secret": true });
    void table.api.shove(canvas.scene.tokens.contents[0], 90, 1);
  });
  await table.page.getByRole("button", { name: "Failed" }).click();
  const card = table.page.locator(".lt-trap").last();
  const options = () => table.evaluate(() => canvas.scene.regions.contents[0].behaviors.contents[0].system.options);
  await card.waitFor();
  expect(await options()).toMatchObject({ secret: true, trap: "sprung" });
  await press(table, card, "Reveal");
  await press(table, card, "Disarm");
  expect(await options()).toMatchObject({ secret: false, trap: "disarmed" });
  await press(table, card, "Reset");
  expect(await options()).toEqual({ secret: true, "stays-secret": false });
  await press(table, table.page.locator(".lt-card", { hasText: "armed again" }), "Undo");
  expect(await options()).toMatchObject({ secret: false, trap: "disarmed" });
});
