import { expect, it } from "vitest";
import { openWorld } from "../world.js";

it("a world is greeted once, however many GMs open it and however often", async () => {
  const { gm, second, ana, join } = await openWorld({
    gms: ["second"],
    players: ["ana"],
    settings: { "living-terrain.greeted": false },
  });
  for (const { client } of [gm, second]) client.close();
  await join("gm");
  expect(ana.game.messages.contents.map(({ visible }) => visible)).toEqual([false]);
});
