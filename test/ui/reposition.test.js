import { expect, it } from "vitest";
import { openWorld } from "../world.js";

it("switches Reposition off when its GM reloads, and leaves another GM's on", async () => {
  const table = await openWorld({ gms: ["other"] });
  const repositioning = ({ game }) => game.user.toObject().flags["living-terrain"].repositioning;
  for (const { game } of [table.gm, table.other]) {
    await table.run(game.user.update({ "flags.living-terrain.repositioning": true }));
  }
  const reloaded = await table.world.reload(table.gm.client);
  await table.world.settle();
  expect([repositioning(reloaded), repositioning(table.other)]).toEqual([false, true]);
});
