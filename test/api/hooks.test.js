import { describe, expect, it, vi } from "vitest";
import { openWorld, spaces } from "../world.js";

function listen(seat, hook, answer) {
  const listener = vi.fn(answer);
  seat.globals.Hooks.on(`livingTerrain.${hook}`, listener);
  return listener.mock.calls;
}

async function slick() {
  const table = await openWorld({ players: ["ana"], settings: { "living-terrain.player-skills": "allow" } });
  await table.addToken("Goblin", [2, 2], { owner: "ana" });
  await table.place("forge:oily", [[2, 2]]);
  const { gm, ana } = table;
  const burn = () => table.run(ana.api.skill(ana.scene, "forge:fire", spaces([2, 2])));
  return { table, gm, ana, burn, ground: (seat = gm) => seat.api.terrain(seat.scene)[0].terrain };
}

describe("livingTerrain.preEvent", () => {
  it("is called on the writer alone, before anything changes", async () => {
    const { gm, ana, burn, ground } = await slick();
    const seen = [];
    const [onWriter, onPlayer] = [listen(gm, "preEvent", () => void seen.push(ground())), listen(ana, "preEvent")];
    await burn();
    expect(onWriter.map(([{ type, tag }, { id }]) => [type, tag, id])).toEqual([["skill", "forge:fire", gm.scene.id]]);
    expect([seen, onPlayer.length, ground()]).toEqual([["forge:oily"], 0, "forge:burning"]);
  });

  it("cancels the event by returning false, and the caller is told", async () => {
    const { gm, burn, ground } = await slick();
    listen(gm, "preEvent", () => false);
    const settled = listen(gm, "settled");
    expect((await burn()).refused).toMatch(/cancelled/);
    expect([ground(), settled.length]).toEqual(["forge:oily", 0]);
  });

  it("gets a copy of the event, which it cannot change", async () => {
    const { gm, burn, ground } = await slick();
    listen(gm, "preEvent", (event) => void (event.tag = "forge:ice"));
    await burn();
    expect(ground()).toBe("forge:burning");
  });
});

describe("livingTerrain.settled", () => {
  it("is called once on every client, when the changes are there to read", async () => {
    const { gm, ana, burn, ground } = await slick();
    const heard = [];
    for (const seat of [gm, ana])
      listen(seat, "settled", ({ event, scene, result }) => heard.push([event.type, scene.id, result, ground(seat)]));
    await burn();
    const expected = ["skill", gm.scene.id, { caught: [gm.token("Goblin").id] }, "forge:burning"];
    expect(heard).toEqual([expected, expected]);
  });

  it("waits for the event's questions, over which preEvent is not called again", async () => {
    const { table, gm } = await slick();
    const [before, after] = [listen(gm, "preEvent"), listen(gm, "settled")];
    const placed = gm.api.place(gm.scene, "forge:icy", spaces([2, 2]));
    await table.world.settle();
    expect([before.length, after.length]).toEqual([1, 0]);
    await gm.answer("replace");
    expect([before.length, after.length, await placed]).toEqual([1, 1, { refused: false }]);
  });
});

describe("livingTerrain.refused", () => {
  it("tells the mover's client why a move was refused", async () => {
    const { table, gm, ana } = await slick();
    await table.run(gm.api.give(gm.token("Goblin"), "forge:restrained"));
    const refusals = listen(ana, "refused");
    await ana.move("Goblin", [5, 2]);
    expect(refusals.map(([{ name }, reason]) => [name, reason])).toEqual([
      ["Goblin", expect.stringMatching(/restrained/i)],
    ]);
  });
});
