export const GRIDS = ["square", "hex", "gridless"];

/** The colour of the empty scene. */
export const FLOOR = [0x77, 0x75, 0x6c];

export const enabling = (...ids) => JSON.stringify({ "living-terrain.rulesets": ids });

/** The spaces of so many rows and columns, from a top-left one. */
export const block = (i, j, rows = 1, columns = rows) =>
  Array.from({ length: rows * columns }, (_, n) => ({ i: i + Math.floor(n / columns), j: j + (n % columns) }));

export const distance = (a, b) => Math.hypot(...a.map((part, n) => part - b[n]));

/** For each place, every pixel within `reach` screen pixels of it, as `[red, green, blue]`. */
export async function pixelsAroundEach(table, places, reach = 12) {
  const read = ({ points, reach }) => {
    canvas.app.render();
    const { view } = canvas.app;
    const pen = new OffscreenCanvas(view.width, view.height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(view, 0, 0);
    // As text, since the browser's driver is slow to pass long arrays.
    return points.map(({ x, y }) => pen.getImageData(x - reach, y - reach, 2 * reach, 2 * reach).data.join());
  };
  const points = await Promise.all(places.map((place) => table.point(place)));
  return (await table.evaluate(read, { points, reach })).map((text) => {
    const parts = text.split(",").map(Number);
    return Array.from({ length: parts.length / 4 }, (_, n) => parts.slice(4 * n, 4 * n + 3));
  });
}

export const pixelsAround = async (table, place, reach) => (await pixelsAroundEach(table, [place], reach))[0];

export async function colourAround(table, place) {
  const pixels = await pixelsAround(table, place);
  return [0, 1, 2].map((part) => pixels.reduce((sum, pixel) => sum + pixel[part], 0) / pixels.length);
}

/** How far the colour at a place is from the bare floor's. */
export const strength = async (table, place) => distance(await colourAround(table, place), FLOOR);

/** The words that are drawn on the map. */
export const labels = (table) =>
  table.evaluate(() =>
    canvas.primary.children.flatMap(({ children = [] }) => children.flatMap(({ text }) => text ?? [])).sort(),
  );

/** Changes one of the module's settings in Foundry's settings window. */
export async function changeSetting(table, key, change) {
  await (await table.tab("settings")).getByRole("button", { name: "Configure Settings" }).click();
  await change(table.page.locator(`[name="living-terrain.${key}"]`));
  await table.page.getByRole("button", { name: "Save Changes" }).click();
  await table.settle();
}

/** Changes the behaviour of the Region that was made last, as the GM. */
export async function editLast(table, changes) {
  const edit = async (changes) =>
    void (await game.scenes.active.regions.contents.at(-1).behaviors.contents[0].update(changes));
  await table.asGM(edit, changes);
  await table.settle();
}

export async function clearTerrain(table) {
  await table.asGM(async () => {
    const scene = game.scenes.active;
    await scene.deleteEmbeddedDocuments("Region", [...scene.regions.keys()]);
  });
  await table.settle();
}
