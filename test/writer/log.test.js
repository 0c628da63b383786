import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";
import { openParty, stress } from "./party.js";

const flagsOf = (scene) => scene._source.flags["living-terrain"];

describe.each([13, 14])("the log on V%i", (core) => {
  it.each(["forge", "elemental"])("holds nothing of a %s fight with no terrain and no status", async (ruleset) => {
    const { gm, fight, turns, run, world } = await openParty({
      core,
      settings: { "living-terrain.rulesets": [ruleset] },
    });
    const from = world.server.log.length;
    const combat = await fight("Knight", "Mage", "Ogre");
    await turns(10, gm);
    await run(combat.delete());
    expect(world.server.log.slice(from).filter(({ type }) => !type.startsWith("Combat"))).toEqual([]);
    expect(flagsOf(gm.scene)).toBeUndefined();
  });

  it("takes up such a fight where it stands, once there is terrain", async () => {
    const { gm, fight, turns, place } = await openParty({ core });
    await fight("Knight", "Mage", "Ogre");
    await turns(4, gm);
    await place(
      "forge:corrosive",
      [
        [0, 0],
        [0, 5],
      ],
      { permanent: true },
    );
    await turns(1, gm);
    expect(stress(gm)).toEqual([0, 1, 0]);
  });

  it("stores a round for many tokens in as many updates as for one, and undoes it whole", async () => {
    const { gm, addToken, place, run, world } = await openWorld({ core });
    const names = ["A", "B", "C", "D", "E", "F"];
    await place(
      "forge:corrosive",
      names.map((_, at) => [at, 0]),
      { permanent: true },
    );
    const round = async () => {
      const from = world.server.log.length;
      await run(gm.api.passRound(gm.scene));
      return world.server.log.slice(from).filter(({ type }) => type !== "Actor").length;
    };
    await addToken("A", [0, 0]);
    const alone = await round();
    for (const [at, name] of names.entries()) if (at) await addToken(name, [at, 0], { actorLink: at % 2 === 0 });
    expect([await round(), names.map((name) => gm.sheet(name).stress)]).toEqual([alone, [2, 1, 1, 1, 1, 1]]);
    await run(gm.api.undo(gm.scene, gm.api.history(gm.scene).at(-1).id));
    expect(names.map((name) => gm.sheet(name).stress)).toEqual([1, 0, 0, 0, 0, 0]);
  });

  it("plays one after the other the turns of a round that change the same actor", async () => {
    const { gm, addToken, place, run } = await openWorld({ core });
    await place(
      "forge:corrosive",
      [
        [0, 0],
        [1, 0],
      ],
      { permanent: true },
    );
    await addToken("Twin", [1, 0], { actor: (await addToken("Rat", [0, 0])).actor });
    await run(gm.api.passRound(gm.scene));
    expect(gm.sheet("Rat").stress).toBe(2);
  });

  it("is emptied on the scenes that were played on longest ago, but keeps an open question", async () => {
    const { gm, addToken, place, run, world } = await openWorld({
      core,
      settings: { "living-terrain.question-timeout": 0 },
    });
    await addToken("Knight", [0, 0]);
    await place("forge:burning", [[1, 0]], { permanent: true });
    await gm.move("Knight", [1, 0]);
    const scenes = [];
    for (let count = 0; count < 4; count++) {
      const scene = await run(gm.globals.Scene.create({ name: "Next", active: true, width: 2000, height: 2000 }));
      await world.advance(1000);
      const points = Array.from(
        { length: 12_000 },
        (_, at) => 900 + Math[at % 2 ? "sin" : "cos"]((at >> 1) / 955) * 80,
      );
      await run(gm.api.place(scene, "forge:icy", { shapes: [{ type: "polygon", points }] }));
      await run(gm.api.place(scene, "forge:wet", spaces([1, 1]), { permanent: true }));
      scenes.push(scene);
    }
    await run(
      gm.api.place(await run(gm.globals.Scene.create({ name: "Last", active: true })), "forge:icy", spaces([9, 9])),
    );
    expect(scenes.map((scene) => gm.api.history(scene).length)).toEqual([0, 2, 2, 2]);
    expect([gm.api.history(gm.scene), gm.api.questions().length]).toEqual([[], 1]);
  });

  it("sends one message for a tick of the world's time, however many scenes have terrain", async () => {
    const { gm, run, world } = await openWorld({ core, players: ["ana"] });
    for (let count = 0; count < 3; count++)
      await run(gm.api.place(await run(gm.globals.Scene.create({ name: "Next" })), "forge:icy", spaces([9, 9])));
    let messages = 0;
    world.server.intercept = ({ kind }) => void (messages += Number(kind === "socket"));
    await run(gm.game.time.advance(1));
    await world.advance(30_000);
    expect(messages).toBe(1);
  });
});
