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

it("resists defilement at the highest DC of the placements that were entered in this scene", async () => {
  const { gm, ...table } = await open();
  await table.addToken("Bo", [0, 0]);
  await table.place("l5r:defiled", [[1, 0]], { dc: 4 });
  await table.place("l5r:defiled", [[2, 0]]);
  await gm.move("Bo", [2, 0]);
  for (const tn of [4, 2]) {
    await table.run(gm.api.endScene(gm.scene));
    expect(gm.api.questions()[0].prompt).toContain(`TN ${tn}`);
    await gm.answer("pass");
  }
});

it("never names a feature that stays secret to players, in a check, a question, a refusal or a card", async () => {
  const table = await open();
  const { api, scene } = table.gm;
  await table.addToken("Ana", [0, 0], { owner: "pat" });
  await table.addToken("Host", [2, 0]);
  const secret = { secret: true, "stays-secret": true };
  for (const id of ["entangling", "dangerous", "defiled"]) await table.place(`l5r:${id}`, [[0, 0]], secret);
  await table.place("l5r:confining", [[2, 0]], secret);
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
  expect([lines, table.pat.notices, table.pat.sheet("Ana").at]).toEqual([[], [], [1, 0]]);
  const told = [prompt, cards.join()];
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

async function endInDefilement(...more) {
  const table = await open({ settings: { "living-terrain.rulesets": ["l5r"], "living-terrain.question-timeout": 5 } });
  const { api, scene } = table.gm;
  await table.run(api.set(await table.addToken("Ana", [0, 0], { owner: "pat" }), { traits: { "l5r:tainted": true } }));
  for (const [id, options] of [["defiled"], ...more]) await table.place(`l5r:${id}`, [[0, 0]], options);
  await table.run(Promise.all([api.endScene(scene), api.endScene(scene)]));
  return table;
}

it("asks about defilement at the TN that applies, once, and waits for the roll", async () => {
  const { gm, pat, world, run } = await endInDefilement();
  await world.advance(60_000);
  expect((await run(gm.api.endScene(gm.scene))).refused).toMatch(/still open/);
  expect(pat.api.questions().map(({ prompt }) => prompt)).toEqual([expect.stringContaining("at TN 1,")]);
  await pat.answer("pass");
  await run(gm.api.endScene(gm.scene));
  expect(pat.api.questions()).toHaveLength(1);
});

it("names the rings that change the TN against defilement", async () => {
  const { pat } = await endInDefilement(["imbalanced", { rings: ["fire"] }]);
  expect(pat.api.questions()[0].prompt).toContain("TN 1 (2 for Meditation with Fire)");
});

it("does not lay hallowed or imbalanced terrain without a ring", async () => {
  const { gm, place } = await open();
  await expect(place("l5r:hallowed", [[0, 0]])).rejects.toThrow(/Hallowed needs .* Rings/);
  await expect(place("l5r:imbalanced", [[0, 0]], { rings: [] })).rejects.toThrow(/Rings/);
  expect(gm.api.terrain(gm.scene)).toHaveLength(0);
});
