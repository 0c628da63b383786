import { createEncounter } from "../interface/combat-tracker.js";
import { BRAZIERS, DOOR, SIZE, WALLS } from "./map.js";
import { portrait } from "./portrait.js";

const GRIDS = { gridless: 0, square: 1, hex: 2 };

const CAST = [
  { name: "Knight", icon: "visored-helm", colour: "#3f74b5", at: [7, 8], friendly: true },
  { name: "Goblin", icon: "goblin-head", colour: "#5d8a2f", at: [8, 14] },
  { name: "Mage", icon: "wizard-face", colour: "#7b4fb5", at: [9, 5], friendly: true },
  { name: "Ogre", icon: "ogre", colour: "#9b5a2a", at: [3, 15], size: 2 },
  { name: "Scout", icon: "cowled", colour: "#2e8577", at: [5, 7], friendly: true },
  { name: "Orc", icon: "orc-head", colour: "#8f3030", at: [11, 15] },
];

/** Patches as [row, first column, last column], under the ids that they have in whichever ruleset is enabled. */
// prettier-ignore
const TERRAIN = [
  { ids: ["oily", "oil"], rows: [[7, 10, 11], [8, 10, 13], [9, 11, 13]] },
  { ids: ["burning", "fire", "dangerous"], rows: [[7, 15, 16], [8, 15, 17], [9, 16, 16]] },
  { ids: ["wet", "water"], rows: [[11, 7, 9], [12, 6, 9], [13, 8, 9]] },
  { ids: ["icy", "ice"], rows: [[11, 10, 11], [12, 10, 12]] },
  { ids: ["tangled", "web", "entangling", "close-quarters"], rows: [[6, 2, 4], [7, 3, 4]] },
  { ids: ["lava"], rows: [[1, 14, 16], [2, 15, 17]] },
  { ids: ["spiked", "spikes"], rows: [[5, 12, 13]] },
  { ids: ["toxic-cloud", "poison-gas", "obscuring"], rows: [[3, 7, 9], [4, 8, 9]] },
];

const centre = ([i, j]) => ({ x: j * 100 + 50, y: i * 100 + 50 });

/** Adds an actor and its token on the space `{ i, j }`. `data` is merged into the token's. */
export async function addToken(
  scene,
  { name, space, icon = "visored-helm", colour = "#3f74b5", friendly = true, size = 1, ...data },
) {
  const src = await portrait(icon, colour, friendly ? "#e6c87a" : "#c9473c");
  const player = game.users.find((user) => !user.isGM);
  const actor = await Actor.create({
    name,
    type: "character",
    img: src,
    ownership: friendly ? { [player.id]: 3 } : {},
  });
  const { x, y } = scene.grid.isGridless ? { x: space.j * 100, y: space.i * 100 } : scene.grid.getTopLeftPoint(space);
  const [token] = await scene.createEmbeddedDocuments("Token", [
    {
      ...{ name, actorId: actor.id, actorLink: friendly, texture: { src }, disposition: friendly ? 1 : -1 },
      ...{ x: Math.round(x), y: Math.round(y), width: size, height: size, sight: { enabled: friendly }, ...data },
    },
  ]);
  return token;
}

async function placeTerrain(scene, api) {
  const enabled = api.rulesets().flatMap(({ terrains }) => terrains);
  for (const { ids, rows } of TERRAIN) {
    const id = enabled.find((whole) => ids.includes(whole.split(":")[1]));
    if (!id) continue;
    const squares = rows.flatMap(([i, first, last]) =>
      Array.from({ length: last - first + 1 }, (_, n) => [i, first + n]),
    );
    const where = scene.grid.isGridless
      ? { shapes: squares.map((square) => ({ type: "circle", ...centre(square), radius: 75 })) }
      : {
          spaces: [
            ...new Map(
              squares
                .map((square) => scene.grid.getOffset(centre(square)))
                .map((space) => [`${space.i},${space.j}`, space]),
            ).values(),
          ],
        };
    await api.place(scene, id, where, {}, { quiet: true });
  }
}

/** Builds the scene on a GM's client, through the same calls as a macro would make. */
export async function setScene({ scene: kind, grid }, api) {
  const painted = kind === "battle";
  const scene = await Scene.create({
    ...{ name: painted ? "The Ruined Forge" : "Empty Scene", ...SIZE, padding: 0, tokenVision: true, active: true },
    grid: { type: GRIDS[grid], size: 100, distance: 1, units: "paces" },
    flags: { world: { painted } },
  });
  if (!painted) return;
  await scene.createEmbeddedDocuments("Wall", [...WALLS.map((c) => ({ c })), { c: DOOR, door: 1 }]);
  await scene.createEmbeddedDocuments(
    "AmbientLight",
    BRAZIERS.map(([x, y]) => ({ x, y, config: { dim: 2.6, color: "#ff8a33", alpha: 0.5 } })),
  );
  for (const { at, friendly = false, ...member } of CAST) {
    const space = scene.grid.isGridless ? { i: at[0], j: at[1] } : scene.grid.getOffset(centre(at));
    await addToken(scene, { ...member, friendly, space });
  }
  await placeTerrain(scene, api);
  await (await createEncounter(scene)).startCombat();
}
