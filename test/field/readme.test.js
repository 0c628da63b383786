import { expect, it } from "vitest";
import { openWorld } from "../world.js";

it.each([13, 14])("the README's opening story happens as it is told, on V%i", async (core) => {
  const settings = { "living-terrain.rulesets": ["elemental"] };
  const { gm, ana, addToken, place, run } = await openWorld({ core, players: ["ana"], settings });
  const slick = [0, 1, 2, 3].map((row) => [1, row]);
  await place("elemental:oil", slick);
  await addToken("Knight", [1, 3], { owner: "ana" });
  await run(gm.api.give(await addToken("Goblin", [0, 0]), "elemental:burning"));
  const [cards, kinds] = [gm.cards().length, () => gm.api.terrain(gm.scene).map(({ terrain }) => terrain)];

  await gm.move("Goblin", [2, 0]);
  expect([kinds(), ana.api.questions()]).toMatchObject([
    ["elemental:fire"],
    [{ prompt: expect.stringMatching(/Knight.*Dexterity/) }],
  ]);
  while (gm.api.questions().length) await gm.answer("fail");
  expect([gm.sheet("Knight").statuses, ana.cards().length - cards]).toEqual([["burning"], 1]);

  await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
  expect([kinds(), gm.sheet("Knight").statuses, gm.sheet("Goblin").at]).toEqual([["elemental:oil"], [], [0, 0]]);
});
