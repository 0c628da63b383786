import { expect, it } from "vitest";
import { openWorld } from "../world.js";

const open = (options) => openWorld({ players: ["pat"], settings: { "living-terrain.rulesets": ["l5r"] }, ...options });

it("asks everyone about defilement at once, and linked tokens only once", async () => {
  const table = await open();
  await table.addToken("Bo", [0, 0]);
  const { actor } = await table.addToken("Ana", [1, 0], { owner: "pat" });
  await table.addToken("Ana again", [2, 0], { actor });
  await table.place(
    "l5r:defiled",
    [0, 1, 2].map((column) => [column, 0]),
  );
  await table.run(table.gm.api.endScene(table.gm.scene));
  expect(table.gm.api.questions()).toHaveLength(2);
  await table.pat.answer("fail");
  expect(table.gm.sheet("Ana").statuses).toEqual(["afflicted"]);
  expect(table.gm.api.questions()).toHaveLength(1);
});

it("never names a secret feature to players, in a check, a question, a refusal or a card", async () => {
  const table = await open();
  const { api, scene } = table.gm;
  await table.addToken("Ana", [0, 0], { owner: "pat" });
  await table.addToken("Host", [2, 0]);
  for (const id of ["entangling", "dangerous", "defiled"]) await table.place(`l5r:${id}`, [[0, 0]], { secret: true });
  await table.place("l5r:confining", [[2, 0]], { secret: true });
  const ana = table.pat.token("Ana");
  const { lines } = table.pat.api.check(ana, "l5r", { kinds: ["move"] });
  await table.run(table.pat.api.resolve(ana, "l5r", { strife: 1 }));
  await table.run(api.endScene(scene));
  const [{ prompt }] = table.pat.api.questions();
  await table.pat.answer("fail");
  await table.run(api.setSwitches(scene, { "l5r:encounter": "mass-battle" }));
  for (const token of scene.tokens) await table.run(api.set(token, { traits: { "l5r:cohort": true } }));
  await table.pat.move("Ana", [2, 0]);

  const cards = table.pat.game.messages.filter(({ visible }) => visible).map(({ content }) => content);
  const told = [lines[0].reason, prompt, table.pat.notices.join(), cards.join()];
  for (const text of told) expect(text).toContain("Something unseen");
  expect(told.join()).not.toMatch(/entangling|dangerous|defiled|confining/i);
});

it("lets only a GM override obscured sight", async () => {
  const table = await open();
  await table.addToken("Ana", [0, 0], { owner: "pat" });
  const give = ({ api, scene }, trait) => table.run(api.set(scene.tokens.contents[0], { traits: { [trait]: true } }));
  await expect(give(table.pat, "l5r:clear-sighted")).rejects.toThrow(/GM/);
  await give(table.pat, "l5r:tainted");
  await give(table.gm, "l5r:in-plain-view");
  expect([...table.gm.api.character(table.gm.token("Ana")).traits]).toEqual(["l5r:tainted", "l5r:in-plain-view"]);
});
