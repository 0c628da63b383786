import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";
import { actingAt, GRIDS, probes, steps, take, terrainAt, TOKENS } from "./steps.js";

const RUNS = { seed: 20_261_225, numRuns: 8, endOnFailure: true };

const some = (...kinds) => fc.array(fc.oneof(...kinds), { minLength: 6, maxLength: 10 });
const isCloud = (id) => id.endsWith("-cloud");
const byId = (documents) => documents.map((each) => each.toObject()).sort((a, b) => a._id.localeCompare(b._id));

/** Nothing that grows out of one step reaches past its own shape, except fire in oil and lightning in water. */
function beyond({ type, x, y, radius, width, height }, point) {
  const MARGIN = 2;
  if (type === "circle") return Math.hypot(point.x - x, point.y - y) > radius + MARGIN;
  return point.x < x - MARGIN || point.y < y - MARGIN || point.x > x + width + MARGIN || point.y > y + height + MARGIN;
}

function stateOf(gm) {
  const { scene, api } = gm;
  const outline = ({ _id, name, shapes, elevation, behaviors }) => ({
    ...{ _id, name, shapes, elevation },
    behaviors: behaviors.map(({ _id, type, system }) => ({ _id, type, system })),
  });
  return {
    regions: byId(scene.regions).map(outline),
    lights: byId(scene.lights),
    seconds: api
      .terrain(scene)
      .map(({ region, secondsLeft }) => `${region} ${secondsLeft}`)
      .sort(),
    tokens: Object.keys(TOKENS).map((name) => {
      const sheet = gm.sheet(name);
      const glow = gm.token(name).object.light?.data.dim;
      return { ...sheet, statuses: sheet.statuses.sort(), terrain: sheet.terrain.sort(), glow };
    }),
  };
}

describe.each(GRIDS)("on a %s scene", (_, type) => {
  /** Each run has a world of its own, and the cores take turns. */
  function holds(sequences, check, { tokens = true } = {}) {
    let run = 0;
    const property = fc.asyncProperty(sequences, async (sequence) => {
      const table = await openWorld({ core: 13 + (run++ % 2), scene: { grid: { type } } });
      for (const [name, at] of tokens ? Object.entries(TOKENS) : []) await table.addToken(name, at);
      await check(table, sequence);
    });
    return fc.assert(property, RUNS);
  }

  it("two grounds or two clouds never act on one space", async () => {
    let layered = 0;
    await holds(some(steps.place, steps.draw, ...Object.values(steps)), async (table, sequence) => {
      const points = probes(table.gm.scene);
      for (const step of sequence) {
        await take(table, step);
        const held = actingAt(table.gm, points);
        const crowded = (ids) => ids.filter(isCloud).length > 1 || ids.filter((id) => !isCloud(id)).length > 1;
        expect(held.filter(crowded), JSON.stringify(step)).toEqual([]);
        layered += held.filter(({ length }) => length === 2).length;
      }
    });
    expect(layered, "spaces with a cloud over ground").toBeGreaterThan(0);
  });

  it("spaces outside a change keep their terrain", async () => {
    let kept = 0;
    const check = async (table, sequence) => {
      const { scene } = table.gm;
      for (const step of sequence) {
        const outside = probes(scene).filter((point) => beyond(step.shape, point));
        const before = terrainAt(scene, outside);
        await take(table, step);
        const carries = { "forge:fire": "forge:oily", "forge:lightning": "forge:wet" }[step.tag];
        const inert = (_, index) => !before[index].includes(carries);
        expect(terrainAt(scene, outside).filter(inert), JSON.stringify(step)).toEqual(before.filter(inert));
        kept += before.filter(inert).flat().length;
      }
    };
    await holds(some(steps.place, steps.place, steps.draw, steps.erase, steps.skill), check, { tokens: false });
    expect(kept, "spaces that had terrain to keep").toBeGreaterThan(0);
  });

  it("undoing each event, the latest first, restores each earlier state with its lights", async () => {
    let lit = 0;
    const { place, erase, skill, shove, give, passRound, draw } = steps;
    const sequences = fc.tuple(draw, some(place, place, erase, skill, skill, shove, give, passRound));
    await holds(sequences, async (table, [drawn, sequence]) => {
      const { gm } = table;
      const standing = () => gm.api.history(gm.scene).filter(({ undone }) => !undone);
      await take(table, drawn);
      const earlier = [];
      for (const step of sequence) {
        earlier.unshift({ step, state: stateOf(gm), events: standing().length });
        await take(table, step);
        lit += gm.scene.lights.size;
      }
      for (const { step, state, events } of earlier) {
        for (const { id } of standing().slice(events).reverse())
          expect(await table.run(gm.api.undo(gm.scene, id))).toEqual({ refused: false });
        expect(stateOf(gm), JSON.stringify(step)).toEqual(state);
      }
    });
    expect(lit, "lights that had to be put back").toBeGreaterThan(0);
  });
});
