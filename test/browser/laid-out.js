// What the tests of drops, painting, placed terrain and the scene's controls share.

export const at = (i, j) => ({ i, j });

/** The spaces of a block, as `terrainOn` names them. */
export const block = (top, left, rows, columns) =>
  Array.from({ length: rows * columns }, (_, n) => `${top + Math.floor(n / columns)},${left + (n % columns)}`);

export const enabling = (...rulesets) => JSON.stringify({ "living-terrain.rulesets": rulesets });

/** Each terrain behaviour on the scene, with the spaces whose centres Foundry finds in its Region. */
export function terrainOn(table) {
  return table.asGM(() => {
    const scene = game.scenes.active;
    const { grid } = scene;
    const centre = (i, j) => (grid.isGridless ? { x: j * 100 + 50, y: i * 100 + 50 } : grid.getCenterPoint({ i, j }));
    const all = Array.from({ length: 20 * 22 }, (_, n) => [Math.floor(n / 22), n % 22]);
    return scene.regions.contents.flatMap((region) => {
      const { name, shapes, elevation, levels, behaviors } = region.toObject();
      const inside = ([i, j]) => region.testPoint({ ...centre(i, j), elevation: elevation.bottom ?? 0 });
      const spaces = all.filter(inside).map(String);
      return behaviors.map(({ system, disabled }) => ({
        ...system,
        disabled,
        name,
        shapes,
        elevation,
        levels,
        spaces,
      }));
    });
  });
}

export async function spacesOf(table, terrain) {
  return (await terrainOn(table)).filter((placed) => placed.terrain === terrain).flatMap(({ spaces }) => spaces);
}

export const statusesOf = (table, name) =>
  table.asGM((name) => [...game.scenes.active.tokens.find((token) => token.name === name).actor.statuses], name);

export const messages = async (table) => (await table.notifications()).map(({ message }) => message);

/** Walls round the spaces of a block. */
export async function wallIn(table, top, left, rows, columns) {
  const [x, y, right, bottom] = [left, top, left + columns, top + rows].map((n) => n * 100);
  const sides = [
    [x, y, right, y],
    [right, y, right, bottom],
    [right, bottom, x, bottom],
    [x, bottom, x, y],
  ];
  await table.asGM(
    (all) => game.scenes.active.createEmbeddedDocuments("Wall", all).then(() => {}),
    sides.map((c) => ({ c })),
  );
}

/** Opens the palette and clicks a terrain's row. */
export async function openPalette(table, name, tool = "brush") {
  await table.tool("livingTerrain", tool);
  const palette = table.page.locator("#lt-palette");
  await palette.locator("li").getByText(name, { exact: true }).click();
  await palette.locator(".lt-entry strong", { hasText: name }).waitFor();
  return palette;
}

/** The controls in a window that a screen reader could not name. */
export const unlabelled = (window) =>
  window
    .locator(".window-content :is(input, select, button)")
    .evaluateAll((controls) =>
      controls
        .filter((control) => !(control.ariaLabel || control.labels[0]?.textContent.trim() || control.innerText.trim()))
        .map((control) => control.outerHTML),
    );
