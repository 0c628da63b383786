import { expect, it } from "vitest";
import { openTable } from "./table.js";

const shown = (table, name) =>
  expect.poll(() =>
    table.evaluate((name) => canvas.tokens.placeables.find((token) => token.name === name).visible, name),
  );

it.each([
  [13, true],
  [14, true],
  [13, false],
])(
  "a cloud takes a token off a player's screen until they are beside it (V%i, token vision: %s)",
  async (core, tokenVision) => {
    const table = await openTable({ user: "player", core });
    await table.asGM((tokenVision) => game.scenes.active.update({ tokenVision }).then(() => {}), tokenVision);
    await table.addToken("Knight", { i: 5, j: 6 }, { friendly: true });
    await table.addToken("Goblin", { i: 5, j: 10 }, { friendly: false });
    await shown(table, "Goblin").toBe(true);
    await table.place("forge:obscuring-cloud", [{ i: 5, j: 10 }]);
    await shown(table, "Goblin").toBe(false);
    await table.drag("Knight", { i: 5, j: 9 });
    await shown(table, "Goblin").toBe(true);
  },
);

it("a burning token lights the ground round it until the flames are out", async () => {
  const table = await openTable();
  const beside = { x: 1115, y: 550 };
  await table.addToken("Goblin", { i: 5, j: 10 }, { friendly: false });
  const [dark] = await table.pixel(beside);
  const red = () => expect.poll(async () => (await table.pixel(beside))[0]);
  await table.toggleStatus("Goblin", "forge:burning");
  await red().toBeGreaterThan(dark + 10);
  await table.toggleStatus("Goblin", "forge:burning");
  await red().toBe(dark);
});
