import { expect, it } from "vitest";
import { openWith, recipe } from "./table.js";

const coals = recipe("coals", { pace: [{ type: "damage", dice: "4", damageType: "fire" }] });

async function walk(system, path, data, token = {}) {
  const paths = path ? { "common:hit-points": path } : {};
  const table = await openWith([coals], {
    system: { id: system },
    paths,
    knight: { actorData: { system: data }, ...token },
  });
  await table.place("custom:coals", [
    [1, 0],
    [2, 0],
  ]);
  await table.gm.move("Knight", [1, 0]);
  return Object.assign(table, { system: () => table.gm.token("Knight").actor._source.system });
}

it("states damage on the card when no hit points are mapped", async () => {
  const table = await walk("worldbuilding", null, { health: { value: 10 } });
  expect(table.gm.cards().at(-1)).toContain("Knight takes 4 fire damage");
  expect(table.system().health.value).toBe(10);
});

it("takes damage off Simple Worldbuilding's health, never below 0, and undoes it", async () => {
  const table = await walk("worldbuilding", "system.health.value", { health: { value: 6, min: 0, max: 10 } });
  const { gm } = table;
  expect(table.system().health).toEqual({ value: 2, min: 0, max: 10 });
  await gm.move("Knight", [2, 0]);
  expect(table.system().health.value).toBe(0);
  await table.run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
  expect(table.system().health.value).toBe(2);
});

it("does not raise hit points that are below 0", async () => {
  const table = await walk("worldbuilding", "system.health.value", { health: { value: -3 } });
  expect(table.system().health.value).toBe(-3);
});

it("takes damage off a Custom System Builder prop that is stored as text, on an unlinked token alone", async () => {
  const table = await walk("custom-system-builder", "system.props.hp", { props: { hp: "12" } }, { actorLink: false });
  expect(table.system().props.hp).toBe(8);
  expect(table.gm.game.actors.contents[0].system.props.hp).toBe("12");
});

it("says so when the mapped path is not on the actor, and still states the damage", async () => {
  const table = await walk("custom-system-builder", "system.props.hp", { props: { health: "12" } });
  expect(table.gm.notices.join()).toContain("system.props.hp");
  expect(table.gm.cards().at(-1)).toContain("Knight takes 4 fire damage");
  expect(table.system().props).toEqual({ health: "12" });
});
