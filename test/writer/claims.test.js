import { describe, expect, it } from "vitest";
import { stableId } from "../../src/rules/entries.ts";
import { openWorld, spaces } from "../world.js";

const PLANE = { elevation: 0, level: null };

const kinds = (seat) => seat.api.terrain(seat.scene).map(({ terrain }) => terrain);
const lastEntry = ({ scene }) =>
  Object.values(scene._source.flags["living-terrain"].ledger)
    .map((text) => JSON.parse(text))
    .sort((a, b) => a.order - b.order)
    .at(-1);

describe.each([13, 14])("what a player stores on V%i", (core) => {
  async function open(options) {
    const table = await openWorld({ core, players: ["ana", "bo"], ...options });
    const { ana, gm, run, world, sceneId } = table;
    const knight = await table.addToken("Knight", [0, 0], { owner: "ana" });
    await table.addToken("Mage", [0, 5], { owner: "bo" });
    const ogre = await table.addToken("Ogre", [9, 9]);
    const id = "a".repeat(16);
    const wet = { type: "give", token: knight.id, status: "forge:wet" };
    const leave = async () => {
      gm.client.close();
      await world.advance(2000);
    };
    /** Ana writes an entry into her own flags, and a GM comes back to it. */
    const claim = async (entry, flags) => {
      await leave();
      const text = JSON.stringify({ id, group: id, scene: sceneId, order: 1, state: "queued", event: wet, ...entry });
      const deputed = { [sceneId]: { ledger: { [id]: text } } };
      await run(ana.game.user.update({ flags: { "living-terrain": { deputed, ...flags } } }));
      return table.join("gm");
    };
    const stored = () => ana.game.user._source.flags["living-terrain"].deputed?.[sceneId].ledger[id];
    return { ...table, knight, ogre, leave, claim, stored };
  }

  it("is reported once and kept if its notes are not words", async () => {
    const { claim, stored, world } = await open();
    const back = await claim({ state: "done", notes: [{ gm: true, text: { key: "title", data: { name: [] } } }] });
    await world.advance(60_000);
    expect([back.notices, stored()]).toEqual([[expect.stringContaining("cannot be read")], expect.any(String)]);
  });

  it("writes nothing but their own tokens' sheets", async () => {
    const { knight, ogre, claim } = await open();
    const [actor, scene] = [knight.actor.uuid, knight.parent.uuid];
    const behaviors = [{ type: "living-terrain.terrain", system: { terrain: "forge:lava" } }];
    const shapes = [{ type: "rectangle", x: 900, y: 900, width: 100, height: 100 }];
    const region = { _id: "r".repeat(16), name: "Lava", shapes, behaviors };
    const writes = [
      { op: "update", uuid: actor, before: { "ownership.default": null }, after: { "ownership.default": 3 } },
      { op: "update", uuid: knight.uuid, before: { actorId: knight.actorId }, after: { actorId: ogre.actorId } },
      { op: "create", uuid: knight.uuid, parent: scene, type: "Region", data: region },
      { op: "delete", uuid: knight.uuid, parent: scene, type: "Token", data: { _id: ogre.id } },
      { op: "update", uuid: actor, before: { "flags.own.note": null }, after: { "flags.own.note": "made" } },
    ];
    const gm = await claim({ state: "applying", writes });
    const { _source } = gm.token("Knight").actor;
    expect(_source).toMatchObject({ name: "Knight", flags: { own: { note: "made" } } });
    expect(_source.ownership.default).not.toBe(3);
    expect([kinds(gm), gm.scene.tokens.size]).toEqual([[], 3]);
  });

  it("needs the same leave as a request", async () => {
    const { gm, knight, run, claim } = await open();
    await run(gm.api.give(knight, "forge:defeated"));
    const back = await claim({ event: { type: "take", token: knight.id, status: "forge:defeated" } });
    expect(back.sheet("Knight").statuses).toEqual(["defeated"]);
    expect(back.notices).toEqual([expect.stringMatching(/ana asked for.*Only a GM/)]);
  });

  it("as a step of the tracker cannot pass over a token's turn", async () => {
    const { gm, ogre, place, fight, claim, run } = await open();
    await place("forge:corrosive", [[9, 9]]);
    const combat = await fight("Knight", "Ogre");
    const acting = { combatant: gm.combat.turns[1].id, token: null };
    const back = await claim({ state: "done", event: { type: "tracker", combat: combat.id, round: 1, acting } });
    await run(back.combat.nextTurn());
    await run(back.combat.nextTurn());
    expect(back.sheet(ogre.name).stress).toBe(1);
  });

  it("in bulk gives the GM one warning, and no more questions than a player may have waiting", async () => {
    const { ana, ogre, sceneId, leave, join, run } = await open();
    await leave();
    const event = { type: "shove", token: ogre.id, bearing: 90, paces: 1 };
    const ids = Array.from({ length: 100 }, (_, count) => String(count).padStart(16, "a"));
    const textOf = (id, order) => JSON.stringify({ id, group: id, scene: sceneId, order, state: "queued", event });
    const ledger = Object.fromEntries(ids.map((id, order) => [id, textOf(id, order)]));
    await run(ana.game.user.update({ [`flags.living-terrain.deputed.${sceneId}`]: { ledger } }));
    const back = await join("gm");
    expect(back.notices).toEqual([expect.stringContaining("requests: 80")]);
    expect(back.api.questions()).toHaveLength(20);
  });

  it("does not answer for the GM", async () => {
    const { place, claim } = await open();
    await place("forge:oily", [[3, 3]]);
    const aim = { shape: "area", shapes: [{ type: "rectangle", x: 300, y: 300, width: 100, height: 100 }] };
    const back = await claim({
      event: { type: "skill", tag: "forge:fire", aim, plane: PLANE },
      answers: { leave: "allow" },
    });
    expect(kinds(back)).toEqual(["forge:oily"]);
    expect(back.api.questions()).toMatchObject([{ prompt: expect.stringContaining("ana asks leave") }]);
  });

  it("joins no card of the GM's, and goes by its token's true name", async () => {
    const { gm, ogre, run, claim } = await open();
    await run(gm.api.give(ogre, "forge:wet"));
    const back = await claim({ group: lastEntry(gm).group, subject: { name: "Ogre", hidden: false } });
    expect(back.cards()).toEqual(["Ogre Ogre gains Wet", "Knight Knight gains Wet"]);
  });

  it.each([{ writes: 5 }, { writes: [{}] }, { notes: 5 }, { writes: [{ op: "update", uuid: "Actor.x" }] }])(
    "is kept and reported if it has %j, and another player's is still caught up",
    async (damage) => {
      const { gm, bo, place, run, leave, claim, stored } = await open();
      await place("forge:oily", [[1, 5]]);
      await run(gm.api.give(gm.token("Mage"), "forge:burning"));
      await leave();
      await bo.move("Mage", [1, 5]);
      const back = await claim({ state: "undoing", ...damage });
      expect(kinds(back)).toEqual(["forge:burning"]);
      expect(back.notices).toEqual([expect.stringContaining("cannot be read")]);
      expect(JSON.parse(stored())).toMatchObject(damage);
    },
  );

  it("is kept and reported if it comes from a newer version", async () => {
    const { ana, claim, stored } = await open();
    const back = await claim({}, { version: 99 });
    expect(back.notices).toEqual([expect.stringContaining("ana holds data from a newer")]);
    expect([back.sheet("Knight").statuses, ana.game.user._source.flags["living-terrain"].version]).toEqual([[], 99]);
    expect(stored()).toContain("forge:wet");
  });

  it("as a chat message under the id of a GM's secret card is not filled with the secret", async () => {
    const { gm, ana, bo, place, run, world } = await open();
    await place("forge:oily", [[5, 5]], { secret: true });
    void ana.api.skill(ana.scene, "forge:fire", spaces([5, 5]));
    await world.settle();
    const _id = stableId(`${lastEntry(ana).group}/card/true`);
    await run(ana.globals.ChatMessage.create({ _id, content: "Mine" }, { keepId: true }));
    await gm.answer("allow");
    expect(gm.game.messages.get(_id).content).toContain("Oily");
    expect([ana, bo].map(({ game }) => game.messages.get(_id).visible)).toEqual([false, false]);
  });

  it.each([
    ["a line of 2,000,000 spaces", { line: { from: { x: 0, y: 0 }, to: { x: 2e8, y: 0 } } }, "at most 10000 spaces"],
    ["5,000 corners", { shapes: [{ type: "polygon", points: Array(10_000).fill(100) }] }, "too large for a player"],
  ])("as a request is refused if it is %s", async (_, aim, reason) => {
    const { gm, ana, run } = await open();
    await expect(run(ana.api.skill(ana.scene, "forge:fire", aim))).rejects.toThrow(reason);
    expect(gm.api.questions()).toEqual([]);
  });
});
