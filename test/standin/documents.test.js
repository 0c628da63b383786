import { describe, expect, it } from "vitest";
import { createWorld } from "../../sandbox/node/world.js";
import { listen, openTable } from "./table.js";

describe.each([13, 14])("documents on V%i", (core) => {
  it("throws on an unknown member, and has V14's members only on V14", async () => {
    const { gm, scene, token } = await openTable({ core });
    const { game, CONFIG, foundry, canvas, ui } = gm.globals;
    for (const object of [game, CONFIG, foundry.utils, canvas, ui, token, token.object, scene.grid]) {
      expect(() => object.madeUp).toThrow(/has no .*madeUp/);
    }
    expect([token.level, canvas.level?.id]).toEqual(Array(2).fill(core === 14 ? "defaultLevel0000" : undefined));
  });

  it("serialises, expands and merges an update, and sends only the difference with the caller's options", async () => {
    const { world, ana, scene, seenBy } = await openTable({ core });
    await scene.setFlag("world", "a", { kept: 1, "Actor.x": new Set([1]) });
    await world.settle();
    const calls = listen(ana, "updateScene");
    const writing = scene.update({ "flags.world.a": { kept: 1, added: Infinity }, madeUp: 1 }, { custom: 7 });
    expect(scene.getFlag("world", "a.added")).toBeUndefined();
    await world.run(writing);
    expect(seenBy(ana, scene).flags.world.a).toEqual({ kept: 1, Actor: { x: {} }, added: null });
    expect(calls.map(([, changes, { custom }]) => [changes, custom])).toEqual([
      [{ _id: scene.id, flags: { world: { a: { added: null } } } }, 7],
    ]);
    expect(await scene.setFlag("world", "a.kept", 1)).toBeUndefined();
  });

  it("deletes with unsetFlag, and reports the -= syntax on V14", async () => {
    const { world, scene } = await openTable({ core });
    await scene.update({ "flags.world": { a: 1, b: 2 } });
    await scene.unsetFlag("world", "a");
    expect(world.errors).toEqual([]);
    await scene.update({ "flags.world.-=b": null });
    expect([scene.flags.world, world.errors.length]).toEqual([{}, core === 14 ? 1 : 0]);
  });

  it("refuses what a player may not write, a duplicate id and invalid data", async () => {
    const { world, ana, scene, token, seenBy } = await openTable({ core });
    await expect(seenBy(ana, scene).setFlag("world", "a", 1)).rejects.toThrow(/lacks permission/);
    const region = { name: "Pit", behaviors: [{ type: "pauseGame" }] };
    await expect(seenBy(ana, scene).createEmbeddedDocuments("Region", [region])).rejects.toThrow(/lacks permission/);
    await expect(scene.createEmbeddedDocuments("Token", [{ _id: token.id }], { keepId: true })).rejects.toThrow(
      /already exists/,
    );
    expect(await scene.createEmbeddedDocuments("Region", [{ name: "" }])).toEqual([]);
    expect(world.errors.map(String)).toEqual([expect.stringMatching(/Region.name: may not be a blank/)]);
  });

  it("lets a pre-hook veto only synchronously, and collects the errors of handlers", async () => {
    const { world, gm, actor } = await openTable({ core });
    gm.hooks.once("preUpdateActor", () => false);
    await actor.update({ name: "Vetoed" });
    expect(actor.name).toBe("Knight");
    gm.hooks.once("preUpdateActor", async () => false);
    gm.hooks.once("updateActor", async () => Promise.reject(new Error("late")));
    await world.run(actor.update({ name: "Dame" }));
    expect([actor.name, world.errors.map(String)]).toEqual(["Dame", ["Error: late"]]);
  });

  it("keeps an unlinked token's changes in its delta, over a base actor that can still change", async () => {
    const { world, ana, actor, token, mine } = await openTable({ core });
    const synthetic = token.actor;
    await actor.toggleStatusEffect("blind");
    await world.settle();
    await mine.actor.toggleStatusEffect("prone");
    await mine.actor.toggleStatusEffect("blind");
    await mine.actor.update({ "system.hp": 2 });
    await world.run(actor.update({ "system.armour": 1 }));
    const reloaded = (await world.reload(ana)).globals.fromUuidSync(token.uuid);
    for (const { actor: copy } of [token, reloaded]) {
      expect([copy.system, [...copy.statuses]]).toEqual([{ hp: 2, armour: 1 }, ["prone"]]);
    }
    expect(token.actor).toBe(synthetic);
    expect([actor.system.hp, [...actor.statuses], world.errors]).toEqual([5, ["blind"], []]);
  });

  it("names a socket message's sender, does not echo it, and can delay or fail a write", async () => {
    const { world, gm, ana, actor } = await openTable({ core });
    const heard = [];
    for (const client of [gm, ana])
      client.game.socket.on("module.x", (...args) => heard.push([client.user.name, ...args]));
    ana.game.socket.emit("module.x", { n: 1 });
    await world.settle();
    expect(heard).toEqual([["gm", { n: 1 }, ana.userId]]);
    world.server.intercept = () => ({ delay: 500, fail: "disk full" });
    const writing = actor.update({ name: "Lost" });
    await expect(world.run(writing)).rejects.toThrow(/still pending/);
    await world.advance(500);
    await expect(writing).rejects.toThrow("disk full");
  });

  it("keeps the acting combatant through a re-sort, and moves the clock with the round", async () => {
    const { world, gm, ana } = await openTable({ core });
    gm.globals.CONFIG.time.roundTime = 6;
    const combatants = [2, 1].map((initiative) => ({ name: `c${initiative}`, initiative }));
    const combat = await gm.globals.Combat.create({ active: true, combatants });
    await combat.startCombat();
    await world.run(combat.combatant.update({ initiative: 0 }));
    expect([ana.game.combat.turn, ana.game.combat.combatant.name]).toEqual([1, "c2"]);
    const times = listen(ana, "updateWorldTime");
    await world.run(combat.nextTurn());
    await world.run(combat.previousTurn());
    expect(times.map(([time, delta]) => [time, delta])).toEqual([
      [6, 6],
      [0, -6],
    ]);
  });

  it("cuts holes from the shapes before them, and loads a dumped world whole", async () => {
    const { world, scene } = await openTable({ core });
    const square = (x, width, hole) => ({ type: "rectangle", x, y: x, width, height: width, hole });
    const shapes = [square(0, 500, false), square(100, 300, true), square(200, 100, false)];
    const [region] = await scene.createEmbeddedDocuments("Region", [{ name: "Moat", shapes }]);
    expect([50, 150, 250, 550].map((x) => region.testPoint({ x, y: 250, elevation: 0 }))).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect((await createWorld({ core, module: null, data: world.dump() })).dump()).toEqual(world.dump());
  });
});
