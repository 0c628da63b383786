import { expect, it } from "vitest";
import { openTable } from "./table.js";

it("greets the GM on a first run with three steps, and links to a terrain and to the manual", async () => {
  const table = await openTable({ settings: JSON.stringify({ "living-terrain.greeted": false }) });
  const card = (await table.tab("chat")).locator(".lt-greeting");
  await expect.poll(() => card.locator("li").count()).toBe(3);
  expect(await card.locator("li a").first().textContent()).toContain("Burning");
  await card.getByText("the manual").click();
  await expect.poll(() => table.page.getByRole("heading", { name: "Laying out terrain" }).count()).toBe(1);
});

it("keeps a name that looks like a link or a roll as text on a card", async () => {
  const table = await openTable();
  const name = "@UUID[Actor.abc]{Knight} [[1d6]]";
  await table.addToken(name, { i: 3, j: 3 });
  await table.toggleStatus(name, "forge:wet");
  const card = (await table.tab("chat")).locator(".lt-card");
  await expect.poll(async () => (await card.textContent()).replaceAll("\u2060", "")).toContain(`${name} gains Wet`);
  expect(await card.locator("a").count()).toBe(0);
});
