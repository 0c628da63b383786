import { describe, expect, it } from "vitest";
import { MODULE, noticesOf, openOdd, playOn } from "./table.js";

const open = (key, value, odd) => openOdd(odd, { settings: { [`${MODULE}.${key}`]: value } });
const stored = ({ gm }, key) => gm.game.settings.get(MODULE, key);

describe("a world setting", () => {
  it.each([
    ["rulesets", ["forge", "atlantis"], 'ruleset "atlantis"'],
    ["rulesets", ["atlantis"], 'ruleset "atlantis"'],
    ["rulesets", ["forge", 5], "ruleset 5"],
    ["rulesets", null, "ruleset null"],
    ["rulesets", { forge: true }, 'ruleset {"forge":true}'],
    ...[5, { path: "a" }, ["a"], null].map((path) => [
      "value-paths",
      { "forge:poise": path },
      "value-paths.forge:poise",
    ]),
    ...[null, "system.power", ["a"]].map((paths) => ["value-paths", paths, '"value-paths"']),
    ...[null, 5, [null]].map((terrains) => ["custom-terrains", terrains, "cannot be read"]),
  ])("%s of %j is kept and reported once, and play goes on", async (key, value, named) => {
    const table = await open(key, value);
    await playOn(table);
    await table.run(table.gm.token("Knight").actor.update({ name: "Sir Knight" }));
    expect(stored(table, key)).toEqual(value);
    expect(noticesOf(table)).toEqual([expect.stringContaining(named)]);
  });

  it("maps the paths that can be read, beside one that cannot", async () => {
    const table = await open("value-paths", { "forge:poise": 5, "forge:focus": "system.power.value" });
    await table.addToken("Mage", [5, 5], { actorData: { system: { power: { value: 3 } } } });
    expect(table.gm.sheet("Mage")).toMatchObject({ focus: 3, poise: 10 });
  });

  it.each([
    [{ odd: null }, "standing-answers.odd", 2],
    [{ odd: { answer: 5 } }, "standing-answers.odd", 2],
    [null, '"standing-answers"', 0],
    [["keep me"], '"standing-answers"', 1],
  ])("of saved answers that is %j is reported, and saving another destroys none of it", async (value, named, size) => {
    const table = await open("standing-answers", value);
    const { api, scene } = table.gm;
    await table.place("forge:wet", [[5, 5]]);
    void table.place("forge:icy", [[5, 5]]).catch(() => undefined);
    await table.world.settle();
    const [entry, key] = api.questions()[0].id.split(/\/(.*)/);
    const request = { kind: "answer", scene: scene.id, entry, key, answer: "replace", remember: true };
    const otherTab = await table.join("gm");
    otherTab.game.socket.emit(`module.${MODULE}`, { type: "request", nonce: "alwaysAnswerThis", request });
    await table.world.settle();
    const now = stored(table, "standing-answers");
    expect(api.terrain(scene).map(({ terrain }) => terrain)).toEqual(["forge:icy"]);
    expect({ now }).toMatchObject({ now: value });
    expect(Object.keys(now ?? {})).toHaveLength(size);
    expect(noticesOf(table)).toEqual([expect.stringContaining(named)]);
  });
});
