import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const here = spaces([2, 2]);
const vast = { shapes: [{ type: "rectangle", x: 0, y: 0, width: 1e6, height: 1e6 }] };

/** Each is a call, and what its error has to name. */
const badInput = [
  [({ api }) => api.place(undefined, "forge:oily", here), /Scene is needed/],
  [({ api, scene }) => api.place(scene, "forge:custard", here), /forge:custard/],
  [({ api, scene }) => api.place(scene, "forge:oily"), /An area is/],
  [({ api, scene }) => api.place(scene, "forge:oily", "here"), /An area is/],
  [({ api, scene }) => api.place(scene, "forge:oily", { shapes: 3 }), /An area is/],
  [({ api, scene }) => api.place(scene, "forge:oily", spaces([0.5, 2])), /whole numbers/],
  [({ api, scene }) => api.place(scene, "forge:oily", { spaces: [] }), /covers no space/],
  [({ api, scene }) => api.place(scene, "forge:oily", vast), /at most/],
  [({ api, scene }) => api.place(scene, "forge:oily", here, { depth: 2 }), /"depth"/],
  [({ api, scene }) => api.place(scene, "forge:wet", here, { rounds: -1 }), /"rounds"/],
  [({ api, scene }) => api.erase(scene, here, { elevation: "up" }), /"elevation"/],
  [({ api, scene }) => api.skill(scene, "forge:acid", here), /forge:acid/],
  [({ api, scene }) => api.skill(scene, "forge:fire"), /An area is/],
  [({ api, scene }, token) => api.skill(scene, "forge:fire", { targets: token }), /An area is/],
  [({ api, scene }, token) => api.skill(scene, "forge:fire", { targets: [token.actor] }), /TokenDocument is needed/],
  [({ api, scene }) => api.skill(scene, "forge:fire", { blast: { at: { x: 0, y: 0 }, radius: -1 } }), /radius/],
  [({ api }, token) => api.shove(token, NaN, 1), /"bearing"/],
  [({ api }, token) => api.shove(token, 90, 1.5), /"paces"/],
  [({ api }) => api.give("Goblin", "forge:wet"), /TokenDocument is needed/],
  [({ api }, token) => api.give(token, "forge:sleepy"), /forge:sleepy/],
  [({ api }, token) => api.set(token, { values: { "forge:luck": 1 } }), /forge:luck/],
  [({ api }, token) => api.act(token, "forge:dance"), /forge:dance/],
  [({ api, scene }) => api.setSwitches(scene, { "forge:wind": "strong" }), /"wind"/],
  [({ api }) => api.answer("none", "pay"), /no open question/],
];

async function field(options) {
  const table = await openWorld({ players: ["ana"], ...options });
  await table.addToken("Goblin", [2, 2]);
  /** The message that a command rejects with. */
  const errorOf = (call, seat) =>
    table.run(
      call(seat, seat.token("Goblin")).then(
        () => "no error",
        ({ message }) => message,
      ),
    );
  return { table, errorOf };
}

describe("the API", () => {
  it("rejects bad input with an error that names the cause, and changes nothing", async () => {
    const { table, errorOf } = await field();
    for (const [call, cause] of badInput) expect.soft(await errorOf(call, table.gm), String(call)).toMatch(cause);
    expect([table.gm.scene.regions.size, table.gm.api.history(table.gm.scene)]).toEqual([0, []]);
  });

  it("throws from a query at once", async () => {
    const { gm } = (await field()).table;
    expect(() => gm.api.terrain(gm.token("Goblin"))).toThrow(/Scene is needed/);
    expect(() => gm.api.check(gm.token("Goblin"), "chess", {})).toThrow(/chess/);
    expect(() => gm.api.check(gm.token("Goblin"), "forge", { pool: "luck" })).toThrow(/"pool"/);
  });

  it("keeps a player to what is theirs", async () => {
    const { table, errorOf } = await field({ settings: { "living-terrain.player-skills": "forbid" } });
    const denied = [
      [({ api, scene }) => api.place(scene, "forge:oily", here), /Only a GM/],
      [({ api, scene }) => api.passRound(scene), /Only a GM/],
      [({ api }, token) => api.give(token, "forge:wet"), /do not own/],
      [({ api, scene }) => api.skill(scene, "forge:fire", here), /not allowed/],
      [({ api }, token) => api.shove(token, 90, 1), /not allowed/],
    ];
    for (const [call, cause] of denied) expect.soft(await errorOf(call, table.ana), String(call)).toMatch(cause);
  });

  it("resolves with a refusal by the rules, which a GM can override", async () => {
    const { table } = await field();
    const [{ api }, goblin] = [table.gm, table.gm.token("Goblin")];
    await table.run(api.give(goblin, "forge:restrained"));
    expect((await table.run(api.shove(goblin, 90, 1))).refused).toMatch(/restrained/i);
    expect(await table.run(api.shove(goblin, 90, 1, { override: true }))).toEqual({ refused: false });
    expect(table.gm.sheet("Goblin").at).toEqual([3, 2]);
  });

  it("reads the arguments of its first commands when they are given", async () => {
    const { gm, run } = await openWorld();
    const where = spaces([0, 0]);
    for (where.spaces[0].j of [1, 3, 5]) void gm.api.place(gm.scene, "forge:oily", where);
    await run(gm.api.idle());
    expect(gm.api.terrain(gm.scene).flatMap(({ spaces }) => spaces)).toHaveLength(3);
  });

  it("has each of its members in the manual", async () => {
    const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
    const { api } = (await field()).table.gm;
    expect(Object.keys(api).filter((member) => !manual.includes(`\`${member}(`))).toEqual([]);
  });
});
