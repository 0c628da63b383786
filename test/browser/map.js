export const GRIDS = ["square", "hex", "gridless"];

/** The colour of the empty scene. */
export const FLOOR = [0x77, 0x75, 0x6c];

export const enabling = (...ids) => JSON.stringify({ "living-terrain.rulesets": ids });

/** The spaces of so many rows and columns, from a top-left one. */
export const block = (i, j, rows = 1, columns = rows) =>
  Array.from({ length: rows * columns }, (_, n) => ({ i: i + Math.floor(n / columns), j: j + (n % columns) }));

export const distance = (a, b) => Math.hypot(...a.map((part, n) => part - b[n]));

/** Every pixel within `reach` screen pixels of a place, as `[red, green, blue]`. */
export async function pixelsAround(table, place, reach = 12) {
  const read = ({ x, y, reach }) => {
    canvas.app.render();
    const side = 2 * reach;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.drawImage(canvas.app.view, Math.round(x) - reach, Math.round(y) - reach, side, side, 0, 0, side, side);
    const { data } = pen.getImageData(0, 0, side, side);
    return Array.from({ length: side * side }, (_, n) => [...data.slice(4 * n, 4 * n + 3)]);
  };
  return table.evaluate(read, { ...(await table.point(place)), reach });
}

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
