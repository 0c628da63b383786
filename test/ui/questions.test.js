import { expect, it } from "vitest";
import { openWorld } from "../world.js";

const shown = ({ globals }) => globals.foundry.applications.instances.has("living-terrain-questions");

it("opens the questions window again after a reload, and only for those who may answer", async () => {
  const table = await openWorld({ players: ["ann", "bob"] });
  await table.addToken("Scout", [1, 1], { owner: "ann", hidden: true });
  await table.place("forge:burning", [[2, 1]]);
  await table.ann.move("Scout", [2, 1]);
  await expect.poll(() => [table.gm, table.ann].map(shown)).toEqual([true, true]);

  const [bob, ann] = [await table.join("bob"), await table.join("ann")];
  await expect.poll(() => shown(ann)).toBe(true);
  expect([table.bob, bob].map(shown)).toEqual([false, false]);

  await table.gm.answer("pay");
  await expect.poll(() => [table.gm, table.ann, ann].map(shown)).toEqual([false, false, false]);
});
