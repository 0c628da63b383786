import { enlist, placeTokens, prepareCharacters } from "./cast";
import type { Cell, Scenario, ScenarioFile } from "./format";
import { Layout, lettered, sceneDimensions } from "./layout";
import { configure, type Removals } from "./settings";
import { Stage } from "./stage";
import { found, MODULE, type Seat, type Table, temporary } from "./table";
import { beginTurn } from "./tracker";

/** A scenario's walls stop movement and nothing else. */
const OPEN = 0 as CONST.WALL_SENSE_TYPES;

/** The module's cards about a scene outlive it. No other message is touched: it may be the GM's own. */
export async function removeCards({ game, CONFIG }: Seat, scene: string): Promise<void> {
  const about = (flags: object) => (flags as Record<string, { scene?: unknown } | undefined>)[MODULE]?.scene;
  const cards = () => game.messages.filter(({ _source }) => about(_source.flags) === scene).map(({ id }) => id);
  if (cards().length) await CONFIG.ChatMessage.documentClass.deleteDocuments(cards());
  if (cards().length) throw new Error("the scene's chat cards were not deleted");
}

function restoreTimeAfterwards({ game }: Seat, removals: Removals): void {
  const { worldTime } = game.time;
  removals.push(() => game.time.worldTime === worldTime || game.time.advance(worldTime - game.time.worldTime));
}

/** Makes an empty scene, live and viewed by every client that has a canvas. */
export async function openStage(table: Table, file: ScenarioFile, scenario: Scenario, removals: Removals) {
  const gm = found(
    table.seats.find(({ game }) => game.user.isGM),
    "a GM",
  );
  const words = await configure(table, gm, file.ruleset, scenario.settings, removals);
  for (const { id } of Object.values(file.legend)) words.placeable(id);
  if (scenario.steps.some(({ verb }) => verb === "wait")) restoreTimeAfterwards(gm, removals);

  const wasActive = gm.game.scenes.active;
  const data = { name: scenario.name, tokenVision: false, ...sceneDimensions(scenario.grid), ...temporary() };
  const scene = found(await gm.CONFIG.Scene.documentClass.create(data), "the new scene");
  removals.push(
    () => wasActive?.activate(),
    // Cards that stay can be found again only by way of their scene.
    () =>
      removeCards(gm, scene.id)
        .then(() => table.settle())
        .then(() => scene.delete()),
  );
  const layout = new Layout(scenario.grid, scene.grid);
  if (scenario.grid.startsWith("hex")) await scene.update(layout.hexBounds());
  await scene.activate();
  await table.settle();
  return new Stage(table, scene.id, layout, words, file.legend);
}

async function buildWalls(stage: Stage, walls: Scenario["walls"]): Promise<void> {
  const data = walls.map(([x1, y1, x2, y2]) => {
    const [a, b] = [stage.layout.corner([x1, y1]), stage.layout.corner([x2, y2])];
    const c: [number, number, number, number] = [a.x, a.y, b.x, b.y];
    return { c, sight: OPEN, light: OPEN, sound: OPEN };
  });
  if (data.length) await stage.script.run(stage.gm().scene.createEmbeddedDocuments("Wall", data));
}

async function layTerrain(stage: Stage, { ground, clouds, terrain }: Scenario): Promise<void> {
  const drawn = [...lettered(ground), ...lettered(clouds)].map(([letter, cells]) => ({
    ...stage.letter(letter),
    cells,
  }));
  const placements: { id: string; cells: Cell[]; options?: object | undefined }[] = [...drawn, ...terrain];
  for (const { id, cells, options } of placements) {
    const { api, scene } = stage.gm();
    const kind = stage.words.placeable(id);
    await stage.script.run(
      api.place(scene, kind, stage.where(cells), { ...options, permanent: true }, { quiet: true }),
    );
  }
}

export async function setUp(stage: Stage, scenario: Scenario, removals: Removals): Promise<void> {
  const switches = stage.words.wholeKeys("switches", scenario.scene);
  const { api, scene } = stage.gm();
  if (Object.keys(switches).length) await stage.script.run(api.setSwitches(scene, switches));
  await buildWalls(stage, scenario.walls);
  await layTerrain(stage, scenario);
  await placeTokens(stage, scenario.tokens, removals);
  // A ruleset may keep a value on the combatant, so the combat exists before the values are set.
  await enlist(stage, scenario.combat, removals);
  await prepareCharacters(stage, scenario.tokens);
  if (scenario.combat[0]) await beginTurn(stage, scenario.combat[0]);
}
