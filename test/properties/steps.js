import fc from "fast-check";
import { SIZE } from "../world.js";

export const GRIDS = [
  ["square", 1],
  ["hex", 2],
  ["gridless", 0],
];
export const TOKENS = { Ash: [2, 2], Bo: [4, 3] };
export const BEHAVIOUR = "living-terrain.terrain";

/** Everything happens in a few spaces, so that most steps meet what earlier ones left. */
const ACROSS = 7;

const pixel = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => (tenths * SIZE) / 10);
const at = { x: pixel(1, ACROSS - 2), y: pixel(1, ACROSS - 2) };
const shape = fc.oneof(
  fc.record({ type: fc.constant("rectangle"), ...at, width: pixel(1.5, 3), height: pixel(1.5, 3) }),
  fc.record({ type: fc.constant("circle"), ...at, radius: pixel(1, 2) }),
);
const terrain = fc
  .constantFrom("oily", "tangled", "wet", "icy", "burning", "spiked", "toxic-cloud", "obscuring-cloud")
  .map((id) => `forge:${id}`);
const answer = fc.constantFrom("replace", "keep", "cancel", "goopy");
const tag = fc.constantFrom("fire", "fire", "ice", "water", "lightning").map((id) => `forge:${id}`);
const name = fc.constantFrom(...Object.keys(TOKENS));
const step = (type, fields) => fc.record({ type: fc.constant(type), answer, ...fields });

export const steps = {
  place: step("place", { terrain, shape }),
  erase: step("erase", { shape }),
  skill: step("skill", { tag, shape }),
  shove: step("shove", { name, bearing: fc.integer({ min: 0, max: 359 }), paces: fc.integer({ min: 1, max: 3 }) }),
  give: step("give", { name, status: fc.constantFrom("forge:burning", "forge:knocked-down", "forge:wet") }),
  passRound: step("passRound", {}),
  // With Foundry's own tools.
  draw: step("draw", { terrain, shape }),
  reshape: step("reshape", { pick: fc.nat(9), shape }),
  drag: step("drag", { pick: fc.nat(9), by: fc.record({ x: pixel(-2, 2), y: pixel(-2, 2) }) }),
};

const moved = (shape, { x, y }) =>
  shape.points
    ? { ...shape, points: shape.points.map((value, index) => value + (index % 2 ? y : x)) }
    : { ...shape, x: shape.x + x, y: shape.y + y };

function begin(gm, { type, terrain, shape, tag, name, status, bearing, paces, pick, by }) {
  const { api, scene } = gm;
  const where = { shapes: [shape] };
  const region = scene.regions.contents[pick % scene.regions.size];
  const drawn = { name: "Drawn", ...where, behaviors: [{ type: BEHAVIOUR, system: { terrain } }] };
  return {
    place: () => api.place(scene, terrain, where),
    erase: () => api.erase(scene, where),
    skill: () => api.skill(scene, tag, where),
    shove: () => api.shove(gm.token(name), bearing, paces),
    give: () => api.give(gm.token(name), status),
    passRound: () => api.passRound(scene),
    draw: () => scene.createEmbeddedDocuments("Region", [drawn]),
    reshape: () => region?.update(where),
    drag: () => region?.update({ shapes: region.toObject().shapes.map((each) => moved(each, by)) }),
  }[type]();
}

/** Takes a step as the GM, with its own answer to a conflict and the default to any other question. */
export async function take({ gm, world }, step) {
  const done = Promise.resolve(begin(gm, step));
  await world.settle();
  for (let [open] = gm.api.questions(); open; [open] = gm.api.questions()) {
    await gm.answer(open.options.some(({ id }) => id === step.answer) ? step.answer : open.fallback);
  }
  await world.run(done);
}

/** The middle of each space; without a grid, points that lie on none of the outlines that the steps draw. */
export function probes({ grid }) {
  const range = Array.from({ length: ACROSS + 3 }, (_, index) => index);
  if (!grid.isGridless) return range.flatMap((i) => range.map((j) => grid.getCenterPoint({ i, j })));
  const pixels = range.flatMap((index) => [index * SIZE + 23.7, index * SIZE + 76.3]);
  return pixels.flatMap((y) => pixels.map((x) => ({ x, y })));
}

/** The terrain that acts at each point. Regions that were moved by hand may lie over more. */
export function actingAt({ api, scene }, points) {
  const placements = api.terrain(scene);
  const encloses = (corners, { x, y }) => {
    let inside = false;
    for (let k = 0; k < corners.length; k += 2) {
      const [ax, ay, bx, by] = [0, 1, 2, 3].map((offset) => corners[(k + offset) % corners.length]);
      if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
    }
    return inside;
  };
  return points.map((point) =>
    placements
      .filter(({ shapes }) => shapes.filter((shape) => encloses(shape.points, point)).length % 2)
      .map(({ terrain }) => terrain),
  );
}

/** What Foundry itself finds at each point, so that the module's own geometry is not its own judge. */
export function terrainAt(scene, points) {
  const held = (region) =>
    region.behaviors.filter(({ type }) => type === BEHAVIOUR).map(({ system }) => system.terrain);
  return points.map(({ x, y }) =>
    scene.regions
      .filter((region) => region.testPoint({ x, y, elevation: 0 }))
      .flatMap(held)
      .sort(),
  );
}
