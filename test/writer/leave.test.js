import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const CHANNEL = "module.living-terrain";
const FLOOR = { elevation: 0, level: null };
const DISC = [{ type: "circle", x: 550, y: 550, radius: 60 }];

describe.each([13, 14])("a player's request on V%i", (core) => {
  async function open(settings) {
    const table = await openWorld({ core, players: ["ana", "bo"], settings });
    await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.addToken("Mage", [0, 1], { owner: "bo" });
    await table.place("forge:oily", [[5, 5]]);
    await table.place("forge:icy", [[1, 1]]);
    const { ana, world } = table;
    /** Sends a message as a client of the player's own making would. */
    const emit = (payload) => ana.game.socket.emit(CHANNEL, payload);
    const ask = (request) =>
      emit({
        type: "request",
        nonce: ana.globals.foundry.utils.randomID(),
        request: { scene: ana.scene.id, ...request },
      });
    const writesAfter = async (send) => {
      world.server.log.length = 0;
      send();
      await world.settle();
      return world.server.log;
    };
    return { ...table, emit, ask, writesAfter };
  }

  it.each([
    ["place terrain", ({ api, scene }) => api.place(scene, "forge:lava", spaces([3, 3])), "Only a GM"],
    ["erase terrain", ({ api, scene }) => api.erase(scene, spaces([5, 5])), "Only a GM"],
    ["flip a switch", ({ api, scene }) => api.setSwitches(scene, { "forge:wind": true }), "Only a GM"],
    ["pass a round", ({ api, scene }) => api.passRound(scene), "Only a GM"],
    ["undo", ({ api, scene }) => api.undo(scene, api.history(scene)[0].id), "Only a GM"],
    [
      "go past a refusal",
      (seat) => seat.api.act(seat.token("Knight"), "forge:soak", {}, { override: true }),
      "Only a GM",
    ],
    ["give another's token a status", (seat) => seat.api.give(seat.token("Mage"), "forge:burning"), "do not own"],
    [
      "set another's values",
      (seat) => seat.api.set(seat.token("Mage"), { values: { "forge:poise": 0 } }),
      "do not own",
    ],
    ["act for another's token", (seat) => seat.api.act(seat.token("Mage"), "forge:acted"), "do not own"],
  ])("to %s is turned down with the reason", async (_, attempt, reason) => {
    const { ana, world, run } = await open();
    world.server.log.length = 0;
    await expect(run(attempt(ana))).rejects.toThrow(reason);
    expect(world.server.log).toEqual([]);
  });

  it("is judged by the sender that the server names, whatever it claims", async () => {
    const { gm, ask, writesAfter } = await open();
    const event = { type: "place", terrain: "forge:lava", shapes: DISC, options: {}, plane: FLOOR };
    expect(
      await writesAfter(() => ask({ kind: "event", event, by: gm.game.user.id, userId: gm.game.user.id })),
    ).toEqual([]);
  });

  it("cannot answer another's question", async () => {
    const { gm, bo, ask, writesAfter } = await open();
    await bo.move("Mage", [1, 1]);
    const [entry, key] = gm.api.questions()[0].id.split("/");
    expect(await writesAfter(() => ask({ kind: "answer", entry, key, answer: "suffer", remember: true }))).toEqual([]);
    expect(bo.api.questions()).toHaveLength(1);
  });

  it("cannot claim a move that was not made", async () => {
    const { ana, ask, writesAfter, run } = await open();
    await run(ana.api.give(ana.token("Knight"), "forge:burning"));
    const steps = [{ x: 500, y: 500, ...FLOOR, paces: 1, flying: false, teleport: true }];
    const event = {
      type: "move",
      token: ana.token("Knight").id,
      journey: "j",
      from: { x: 0, y: 0, ...FLOOR },
      steps,
      cleared: true,
    };
    expect(await writesAfter(() => ask({ kind: "event", event }))).toEqual([]);
  });

  it("cannot make its client the writer, or report for it", async () => {
    const { gm, bo, emit, world } = await open();
    emit({ type: "here", client: "0000000000000000", writing: true });
    await bo.move("Mage", [3, 1]);
    emit({ type: "report", key: bo.token("Mage").movement.id, scene: bo.scene.id, reply: { result: {} } });
    await world.settle();
    expect([gm.api.questions().length, gm.sheet("Mage").at]).toEqual([1, [1, 1]]);
  });

  it("is dropped if it is malformed", async () => {
    const { emit, ask, writesAfter } = await open();
    const send = () => {
      for (const payload of [null, 7, "x", [], { type: "request" }, { type: "request", nonce: {}, request: {} }])
        emit(payload);
      ask({ kind: "event", event: { type: "shove", token: "x", bearing: "north", paces: 1e9 } });
      ask({ kind: "event", event: { type: "explode" } });
    };
    expect(await writesAfter(send)).toEqual([]);
  });

  it("is dropped in a flood, while others are still served", async () => {
    const { ana, bo, ask, world, run } = await open();
    const token = ana.token("Knight").id;
    for (let stress = 1; stress <= 400; stress++)
      ask({ kind: "event", event: { type: "set", token, values: { "forge:stress": stress }, traits: {} } });
    await world.settle();
    expect(ana.sheet("Knight").stress).toBeGreaterThan(50);
    expect(ana.sheet("Knight").stress).toBeLessThanOrEqual(100);
    await run(bo.api.give(bo.token("Mage"), "forge:wet"));
    expect(bo.sheet("Mage").statuses).toEqual(["wet"]);
  });

  it.each([
    ["allow", undefined, "forge:burning"],
    ["confirm", "allow", "forge:burning"],
    ["confirm", "deny", "forge:oily"],
    ["forbid", undefined, "forge:oily"],
  ])("for a skill follows the setting %s (the GM says %s)", async (setting, answer, left) => {
    const { gm, ana, world } = await open({ "living-terrain.player-skills": setting });
    const asked = ana.api.skill(ana.scene, "forge:fire", spaces([5, 5])).catch(String);
    await world.settle();
    expect(ana.api.questions()).toEqual([]);
    if (answer) await gm.answer(answer);
    await asked;
    expect(gm.api.terrain(gm.scene).map(({ terrain }) => terrain)).toContain(left);
  });

  it("keeps a name that is HTML as text, on cards and in notifications", async () => {
    const { gm, addToken, run } = await open();
    const name = '<img src=x onerror="alert(1)">';
    await run(gm.api.give(await addToken(name, [9, 9]), "forge:restrained"));
    await gm.move(name, [9, 8]);
    const shown = [...gm.game.messages.contents.slice(-2).map(({ content }) => content), gm.notices.at(-1)];
    for (const html of shown) expect(html).toMatch(/&lt;img src/);
    expect(shown.join()).not.toContain("<img src=x");
  });

  it("over 250,000 spaces is refused at once, even from a GM", async () => {
    const { gm, world, run } = await open();
    await run(gm.scene.update({ width: 60_000, height: 60_000 }));
    world.server.log.length = 0;
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 50_100, height: 50_000 }];
    await expect(gm.api.place(gm.scene, "forge:wet", { shapes })).rejects.toThrow("at most 250000");
    expect(world.server.log).toEqual([]);
  });
});
