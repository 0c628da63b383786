import { describe, expect, it } from "vitest";
import { openWorld } from "../world.js";

const MOVES = 50;

/** Counts the uses of a getter or method, on whichever prototype has it. */
function count(object, key, used) {
  const own = Object.getOwnPropertyDescriptor(object, key);
  if (!own) return count(Object.getPrototypeOf(object), key, used);
  const kind = own.get ? "get" : "value";
  function counted(...args) {
    used();
    return own[kind].apply(this, args);
  }
  Object.defineProperty(object, key, { ...own, [kind]: counted });
  return () => Object.defineProperty(object, key, own);
}

/** What both clients do for 50 moves, shared among so many tokens, on a scene without terrain. */
async function workOf(tokens, role, options) {
  const table = await openWorld({ players: ["ana"], ...options });
  for (let n = 0; n < tokens; n++) await table.addToken(`T${n}`, [n % 10, 2 * Math.floor(n / 10)], { owner: "ana" });
  await table.world.advance(10_000);
  const work = { actors: 0, lookups: 0, sent: [] };
  const { scene } = table.gm;
  const [token] = scene.tokens;
  const watched = [
    [token, "actor", "actors"],
    ...["getOccupiedGridSpaceOffsets", "getCompleteMovementPath", "testInsideRegion"].map((key) => [token, key]),
    ...["getOffset", "getDirectPath", "getVertices"].map((key) => [scene.grid, key]),
  ];
  // Every client's documents inherit these from the same classes.
  const restores = watched.map(([object, key, kind = "lookups"]) => count(object, key, () => work[kind]++));
  table.world.server.intercept = ({ kind, type }) => void work.sent.push(`${kind} ${type}`);
  try {
    for (let move = 0; move < MOVES; move++) {
      const { name, _source } = table[role].token(`T${move % tokens}`);
      await table[role].move(name, [_source.x / 100, (_source.y / 100) ^ 1]);
    }
  } finally {
    for (const restore of restores) restore();
  }
  return work;
}

describe.each([
  [13, "gm"],
  [14, "ana"],
])("on V%i, when %s moves 50 tokens on a scene without terrain", (core, role) => {
  it("the module looks up no space, sends nothing, and reads no actor but the mover's", async () => {
    const [crowd, bare] = [await workOf(50, role, { core }), await workOf(50, role, { core, module: null })];
    expect(crowd.sent).toEqual(Array(MOVES).fill("write Token"));
    expect(bare.lookups).toBeGreaterThan(0);
    expect(crowd.lookups).toBe(bare.lookups);

    const [alone, bareAlone] = [await workOf(1, role, { core }), await workOf(1, role, { core, module: null })];
    expect(crowd.actors).toBeGreaterThan(bare.actors);
    expect(crowd.actors - bare.actors).toBe(alone.actors - bareAlone.actors);
  });
});
