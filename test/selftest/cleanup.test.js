import { describe, expect, it } from "vitest";
import { contents, MODULE, openCampaign, openMenu } from "./upkeep.js";

const square = (x) => [{ type: "rectangle", x, y: 900, width: 100, height: 100 }];
const terrain = (id) => ({ type: `${MODULE}.terrain`, system: { terrain: id } });
const ours = { flags: { [MODULE]: { version: 99 }, other: { kept: true } } };

/** A campaign in mid-combat, with things of the GM's own among the module's. */
async function openMixed(options) {
  const table = await openCampaign(options);
  const { scene, game } = table.gm;
  const behaviors = [terrain("forge:icy"), { type: "pauseGame" }];
  await table.run(scene.createEmbeddedDocuments("Region", [{ name: "Drawn", shapes: square(0), behaviors }]));
  await table.place("forge:oily", [[9, 9]]);
  await table.run(scene.regions.contents.at(-1).createEmbeddedDocuments("RegionBehavior", [{ type: "pauseGame" }]));
  await table.run(scene.createEmbeddedDocuments("AmbientLight", [{ x: 1, y: 1, ...ours }]));
  for (const name of ["Knight", "Goblin"])
    await table.run(table.gm.token(name).actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]));
  const combat = await table.fight("Knight", "Goblin");
  for (const each of [combat, combat.combatants.contents[0], game.user, table.gm.token("Knight")])
    await table.run(each.update(ours));
  await table.run(
    table.gm.token("Knight").actor.createEmbeddedDocuments("Item", [{ name: "Hot", type: "base", ...ours }]),
  );
  await table.run(game.settings.set(MODULE, "question-timeout", 5));
  return table;
}

async function remove(table, answer = true, seat = table.gm) {
  const window = await openMenu(table, "cleanup", seat);
  const removing = window.remove();
  await table.world.settle();
  seat.client.rendered.findLast((each) => each.answer).answer(answer);
  await table.run(removing);
  return window._prepareContext();
}

const mentions = (table) => JSON.stringify(contents(table)).match(/.{0,60}living-terrain.{0,60}/g) ?? [];

describe.each([13, 14])("the clean-up on V%i", (core) => {
  it("removes all that is the module's, and nothing else", async () => {
    const table = await openMixed({ core });
    expect(await remove(table)).toMatchObject({ rows: [], failures: [] });
    expect(mentions(table)).toEqual([]);
    const { scene, combat } = table.gm;
    expect(scene.regions.map(({ behaviors }) => behaviors.map(({ type }) => type))).toEqual([
      ["pauseGame"],
      ["pauseGame"],
    ]);
    expect([...scene.lights, combat].map(({ flags }) => flags)).toEqual(Array(2).fill({ other: { kept: true } }));
    expect(scene.tokens.map(({ actor }) => actor.effects.map(({ name }) => name))).toEqual([["Blessed"], ["Blessed"]]);
    expect(table.gm.cards()).toEqual(["Welcome"]);
  });
});

describe("the clean-up", () => {
  it("shows counts and places first, and removes nothing unless that is confirmed", async () => {
    const table = await openMixed();
    const before = contents(table);
    const { rows } = await remove(table, false);
    const row = (kind) => rows.find((each) => each.kind === kind);
    expect(row("region")).toMatchObject({ count: 2, places: "Field (2)" });
    expect([row("behaviour").count, row("light").count]).toEqual([2, 1]);
    expect(row("status").places).toMatch(/^Knight \(\d\), Field/);
    expect(row("setting").places).toContain("question-timeout");
    expect(contents(table)).toEqual(before);
  });

  it("writes nothing back afterwards, though another GM's client is the writer", async () => {
    const table = await openMixed({ gms: ["second"], players: ["ana"] });
    await remove(table, true, table.second);
    await table.run(table.gm.combat.nextRound());
    await table.gm.move("Knight", [3, 0]);
    await expect(table.place("forge:burning", [[1, 1]])).rejects.toThrow("until you reload");
    await table.world.advance(60_000);
    expect(mentions(table)).toEqual([]);
  });

  it("reports what it could not remove, and removes it when run again", async () => {
    const table = await openMixed();
    table.world.server.intercept = ({ type }) => (type === "AmbientLight" ? { fail: "locked" } : undefined);
    const { rows, failures } = await remove(table);
    expect(rows.map(({ kind }) => kind)).toEqual(["light", "data"]);
    expect(failures).toContainEqual({ place: "Field", cause: "locked" });
    table.world.server.intercept = () => undefined;
    await remove(table);
    expect(mentions(table)).toEqual([]);
  });
});
