import { afterEach, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { play, readFile } from "../../tools/scenario/runner.js";
import { ScenarioWorld } from "../../tools/scenario/world.js";

let world;
afterEach(() => world.close());

/** Plays a scenario in which ana stands beside fire, with `more` added to its set-up. */
async function problemsOf(steps, { more = "", ruleset = "forge", clients = "solo", meddle = () => {} } = {}) {
  const scenario = { name: "beside fire", ground: [".B"], tokens: { ana: { at: [0, 0] } }, ...parse(`{${more}}`) };
  const file = readFile({
    ruleset,
    legend: { B: "burning" },
    scenarios: [{ ...scenario, steps: parse(`[${steps}]`) }],
  });
  world = new ScenarioWorld({ core: 13, clients });
  const table = await world.table();
  meddle(table);
  return (await play(table, file, file.scenarios[0])).join("\n");
}

const apiOf = ({ game }) => game.modules.get("living-terrain").api;
const NOTHING = "{expect: {}}";
const TOLL = "move: ana, to: [1, 0]";
const FALL_IN_LAVA = "{place: lava, cells: [[0, 0]]}, {give: ana, status: knocked-down";

describe("a scenario fails, and says why, on", () => {
  it.each([
    ["a wrong value", "{expect: {ana: {poise: 9}}}", "step 1 (expect): ana.poise: expected 9, got 10"],
    ["a wrong space", "{move: ana, to: [0, 1], expect: {ana: {at: [1, 0]}}}", "ana.at: expected [1, 0], got [0, 1]"],
    ["a status too many", "{give: ana, status: wet, expect: {ana: {statuses: []}}}", "expected [], got [wet]"],
    ["terrain that a token is not in", "{expect: {ana: {terrain: [burning]}}}", "expected [burning], got []"],
    ["terrain beyond the rows drawn", "{expect: {ground: []}}", "ground at [1, 0]: expected nothing, got burning"],
    ["terrain in the other layer", '{expect: {clouds: [".B"]}}', "clouds at [1, 0]: expected burning, got nothing"],
    ["a wrong cost", `{${TOLL}, answers: [pay], result: {cost: 1}}`, "result.cost: expected 1, got 2"],
    ["a refusal that did not come", "{move: ana, to: [0, 1], result: {refused: true}}", "expected true, got false"],
    ["a wrong modifier", "{check: ana, pool: poise, result: {dice: -1}}", "result.dice: expected -1, got 0"],
    ["a question with no answer", `{${TOLL}}`, "no answer left for"],
    ["an answer that is no option", `{${TOLL}, answers: [flee]}`, '"flee" is no answer to'],
    ["an answer left over", `{${TOLL}, answers: [pay, suffer]}`, "unused answers: suffer"],
    ["a die left over", "{wait: 1, dice: [3]}", "unused dice: 3"],
    ["a roll with too few dice", `${FALL_IN_LAVA}, dice: [1, 2, 3, 4]}`, "step 2 (give): no die left for a d6"],
    ["a face that the die lacks", `${FALL_IN_LAVA}, dice: [1, 2, 3, 4, 7]}`, "a d6 has no face 7"],
    ["an unknown step", "{dance: ana}", 'step 1: unknown step "dance"'],
    ["a verb that is not the first key", "{to: [1, 0], move: ana}", 'unknown step "to"'],
    ["an unknown key of a step", "{wait: 1, speed: 2}", 'unknown key "speed"'],
    ["a missing key", "{move: ana}", '"to" is missing'],
    ["another verb's result", "{wait: 1, result: {cost: 0}}", 'unknown key "result.cost"'],
    ["an unknown field of a check", "{check: ana, colour: red}", "colour"],
    ["an unknown option", "{place: wet, cells: [[5, 5]], options: {salty: true}}", "salty"],
    ["an unknown token", "{expect: {zed: {}}}", 'unknown token "zed"'],
    ["an unknown value", "{expect: {ana: {luck: 0}}}", 'unknown value "luck"'],
    ["an unknown status", "{take: ana, status: bored}", 'unknown status "bored"'],
    ["an unknown terrain", "{place: custard, cells: [[5, 5]]}", 'unknown terrain "custard"'],
    ["an unknown action", "{act: ana, action: sulk}", 'unknown action "sulk"'],
    ["an unknown tag", "{skill: acid, targets: [ana]}", 'unknown tag "acid"'],
    ["an unknown scene switch", "{scene: {rain: true}}", 'unknown scene switch "rain"'],
    ["an unknown letter", '{expect: {ground: ["Q"]}}', '"Q" is not in the legend'],
    ["a skill with no area", "{skill: fire}", "exactly one of targets, blast and line"],
    ["a space off the scene", "{move: ana, to: [20, 0]}", "step 1: to.0"],
    ["a fraction of a space on a grid", "{move: ana, to: [0.5, 0]}", "[0.5,0] is no whole space"],
    ["a turn without a combat", "{turn: ana}", "there is no combat"],
    ["no steps", "", "at least one step"],
  ])("%s", async (_, steps, why) => expect(await problemsOf(steps)).toContain(why));

  it.each([
    ["an unknown key of the set-up", "weather: fine", 'unknown key "weather"'],
    ["an unknown setting", "settings: {fast: true}", 'unknown setting "fast"'],
    ["a setting of the wrong type", "settings: {lightning-chains: 3}", "takes a boolean"],
    ["an unknown trait", "tokens: {ana: {at: [0, 0], traits: [tall]}}", 'unknown trait "tall"'],
    ["an unknown key of a token", "tokens: {ana: {at: [0, 0], luck: 1}}", 'unknown value "luck"'],
    ["a copy of itself", "tokens: {ana: {at: [0, 0], copy-of: ana}}", "ana is a copy of itself"],
    ["an unknown combatant", "combat: [zed]", 'unknown token "zed"'],
  ])("%s", async (_, more, why) => expect(await problemsOf(NOTHING, { more })).toContain(why));

  it("an unknown ruleset", async () => {
    expect(await problemsOf(NOTHING, { ruleset: "chess" })).toContain('unknown ruleset "chess"');
  });

  it("an error thrown in a player's client", async () => {
    const meddle = ({ clients }) =>
      clients.at(-1).Hooks.on("updateWorldTime", () => {
        throw new Error("the clock broke");
      });
    expect(await problemsOf("{wait: 1}", { clients: "crowd", meddle })).toMatch(
      /step 1 .* in a client: .*the clock broke/,
    );
  });

  it("an error logged in a client", async () => {
    const meddle = ({ clients: [gm] }) => gm.Hooks.once("updateWorldTime", () => gm.console.error("all is not well"));
    expect(await problemsOf("{wait: 1}", { meddle })).toContain("all is not well");
  });

  it("a replay that changes something", async () => {
    const meddle = ({ clients: [gm] }) =>
      gm.Hooks.on("updateCombat", (combat, _, { direction }) => {
        if (direction === -1) apiOf(gm).give(combat.turns[0].token, "forge:wet");
      });
    const problems = await problemsOf("{rounds: 1}, {replay: true}", { more: "combat: [ana]", meddle });
    expect(problems).toContain("the replay changed ana.statuses [] into ana.statuses [wet]");
  });

  it("a move that stays paused", async () => {
    const meddle = ({ clients: [gm] }) => gm.Hooks.on("moveToken", (token) => token.pauseMovement());
    expect(await problemsOf("{move: ana, to: [5, 0], answers: [pay]}", { meddle })).toContain("it never finished");
  });
});

describe("the runner", () => {
  it("passes the same scene when nothing is wrong", async () => {
    expect(await problemsOf(`{${TOLL}, answers: [pay], result: {cost: 2}, expect: {ana: {poise: 6}}}`)).toBe("");
  });

  it("leaves the world as it found it, even when it stops at an open question", async () => {
    const state = ({ clients: [{ game, CONFIG }] }) => ({
      documents: [game.scenes, game.actors, game.combats, game.messages].map(({ size }) => size),
      settings: ["rulesets", "question-timeout", "forge:lightning-chains"].map((key) =>
        game.settings.get("living-terrain", key),
      ),
      time: game.time.worldTime,
      dice: [CONFIG.Dice.fulfillment.defaultMethod, Object.keys(CONFIG.Dice.fulfillment.methods)],
      questions: apiOf({ game }).questions(),
    });
    let before;
    const more = "combat: [ana], settings: {lightning-chains: true}";
    const problems = await problemsOf(`{wait: 9}, {${TOLL}}`, { more, meddle: (table) => (before = state(table)) });
    expect(problems).toMatch(/^step 2 \(move\): no answer left[^\n]*$/);
    expect(state(await world.table())).toEqual(before);
  });

  it("has players move their own tokens in a crowd, and gives nobody an initiative", async () => {
    const seen = [];
    const meddle = ({ clients: [gm] }) =>
      gm.Hooks.on("moveToken", (token, _movement, _operation, user) => {
        seen.push([user.name, token.actorLink, token.combatant.initiative]);
      });
    const more = "tokens: {ana: {at: [0, 3]}, bo: {at: [0, 4]}, cy: {at: [0, 5], copy-of: bo}}, combat: [ana, bo, cy]";
    const steps = "{move: ana, to: [1, 3]}, {move: bo, to: [1, 4]}, {move: cy, to: [1, 5]}";
    expect(await problemsOf(steps, { more, clients: "crowd", meddle })).toBe("");
    expect(seen).toEqual([
      ["first player", true, null],
      ["second player", false, null],
      ["second player", false, null],
    ]);
  });
});
