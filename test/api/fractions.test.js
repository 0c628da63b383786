import { expect, it } from "vitest";
import { openWorld, spaces } from "../world.js";

const open = () => openWorld({ settings: { "living-terrain.rulesets": ["forge", "l5r", "exalted"] } });

it("rejects a fraction wherever a game counts in whole numbers, and says so", async () => {
  const { gm, run, addToken } = await open();
  const { api, scene } = gm;
  const ana = await addToken("Ana", [0, 0]);
  for (const call of [
    () => api.set(ana, { values: { "l5r:fatigue": 10.5 } }),
    () => api.resolve(ana, "l5r", { strife: 0.5 }),
    () => api.place(scene, "forge:wet", spaces([1, 1]), { rounds: 1.5 }),
    () => api.act(ana, "exalted:settle-clash", { rolls: { [ana.id]: 2.5 } }),
    () => api.shove(ana, 0, 1.5),
  ])
    await expect(run(call())).rejects.toThrow(/has to be a whole number, not \d+\.5/);
  expect(() => api.check(ana, "l5r", { tn: 3.5 })).toThrow(/"tn" has to be a whole number/);
  expect(api.history(scene)).toHaveLength(0);
});

it("goes on working with fractions that are already stored", async () => {
  const { gm, run, addToken, place } = await open();
  const { api, scene } = gm;
  const ana = await addToken("Ana", [0, 0], {
    actorData: { flags: { "living-terrain": { values: { "l5r:fatigue": 1.5 } } } },
  });
  await place("l5r:dangerous", [[0, 0]]);
  await run(scene.regions.contents[0].behaviors.contents[0].update({ "system.options.rounds": 1.5 }));
  await run(api.resolve(ana, "l5r", { strife: 2 }));
  expect(gm.sheet("Ana").fatigue).toBe(3.5);
  expect(api.terrain(scene)[0].secondsLeft).toBeGreaterThan(6);
});
