import { json } from "node:stream/consumers";
import { expect, it } from "vitest";
import { collection, plain, sample, sampleText } from "../exchange/files.js";
import { openTable } from "./table.js";

const SETTING = "living-terrain.custom-terrains";

/** The table with the window open, reached from the settings, or through the editor's button of this name. */
async function openExchange({ terrains = [], through, ...parameters } = {}) {
  const stored = terrains.map((terrain) => ({ version: 1, terrain }));
  const table = await openTable({
    system: "worldbuilding",
    settings: JSON.stringify({ [SETTING]: stored }),
    ...parameters,
  });
  const { page } = table;
  const press = (name, within = page) => within.getByRole("button", { name }).click();
  await table.tab("settings");
  await press("Configure Settings");
  await press(through ? "Open the Terrain Editor" : "Import or export terrain");
  if (through) await press(through, page.locator("#lt-custom-terrain"));
  const window = page.locator(".lt-exchange");
  await window.waitFor();
  return Object.assign(table, {
    window,
    press: (name) => press(name, window),
    summary: () => window.getByRole("status").textContent(),
    stored: () => table.evaluate((key) => game.settings.get(...key.split(".")).map(({ terrain }) => terrain), SETTING),
    regions: () => table.evaluate(() => canvas.scene.toObject().regions),

    async choose(content, name = "terrain.json") {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), window.locator("[name=browse]").click()]);
      const buffer = Buffer.from(
        typeof content === "string" || content instanceof Buffer ? content : JSON.stringify(content),
      );
      await chooser.setFiles({ name, mimeType: "application/json", buffer });
      await window.getByText(name).waitFor();
    },

    async confirm() {
      await press("Import now", window);
      await expect.poll(table.summary).toContain("nothing new");
      await table.settle();
    },
  });
}

it("exports the ticked terrains from the editor's list", async () => {
  const { terrains } = sample("version-1");
  const table = await openExchange({ terrains: [...terrains, plain("draft")], through: "Export" });
  await table.window.getByRole("checkbox", { name: "draft" }).click();
  const [download] = await Promise.all([table.page.waitForEvent("download"), table.press("Save to a file (2)")]);
  expect(await json(await download.createReadStream())).toEqual(sample("version-1"));
});

it("previews a UTF-16 file, changes nothing until told to, and asks about an id that is taken", async () => {
  const mine = plain("brulis", { name: "My embers" });
  const table = await openExchange({ terrains: [mine], through: "Import" });
  await table.choose(Buffer.from(`\uFEFF${sampleText("version-1")}`, "utf16le"));
  expect(await table.summary()).toContain("Terrains to save: 1.");
  await table.window.getByLabel("Your “My embers” has the same id.").selectOption("Keep both");
  await expect.poll(table.summary).toContain("Terrains to save: 2.");
  expect(await table.stored()).toEqual([mine]);

  await table.confirm();
  expect((await table.stored()).map(({ name }) => name)).toEqual(["My embers", "Tar pit", "Brûlis 火 (imported)"]);
  await table.choose(sampleText("version-1"), "again.json");
  expect(await table.window.getByRole("button", { name: "Import now" }).isDisabled()).toBe(true);
});

it("follows a byte-order mark, and asks for UTF-8 where the text does not decode", async () => {
  const table = await openExchange();
  const text = JSON.stringify(collection(plain("a", { name: "Brûlis" })));
  const marked = { utf8: Buffer.from(`\uFEFF${text}`), utf16be: Buffer.from(`\uFEFF${text}`, "utf16le").swap16() };
  for (const [name, bytes] of Object.entries(marked)) {
    await table.choose(bytes, `${name}.json`);
    expect(await table.window.locator("li strong").textContent()).toBe("Brûlis");
  }
  for (const encoding of ["latin1", "utf16le"]) {
    await table.choose(Buffer.from(text, encoding), `${encoding}.json`);
    expect(await table.window.getByRole("alert").textContent()).toContain("Save the file as UTF-8");
    expect(await table.window.locator("li").count()).toBe(0);
  }
});

it("refuses a broken or oversized file with its cause, and then takes a mended one whose name is markup", async () => {
  const table = await openExchange();
  const alert = () => table.window.getByRole("alert").textContent();
  await table.choose('{\n  "format": "living-terrain"\n  "version": 1 }', "broken.json");
  expect(await alert()).toContain("Line 3, column 3: A comma is missing");
  await table.choose(Buffer.alloc(6 * 2 ** 20, " "), "huge.json");
  expect(await alert()).toContain("The file has 6 MB");
  expect(await table.stored()).toEqual([]);

  const name = '<img src="missing.png" onerror="throw 1">';
  await table.choose(collection(plain("bog", { name, rule: name })));
  expect(await table.window.locator("li strong").textContent()).toBe(name);
  await table.confirm();
  expect([await table.window.locator("img").count(), (await table.stored())[0].name]).toEqual([0, name]);
});

it.each([13, 14])("imports a scene of this world once, and leaves its source alone (V%i)", async (core) => {
  const table = await openExchange({ core });
  const { name, id } = await table.evaluate(
    async ([{ flags, regions }, effect]) => {
      // The stand-in lets a module's types be made while it is on. This one is then switched off.
      const types = game.documentTypes;
      types.Item.push("holder");
      await CONFIG.Item.documentClass.create({
        name: "Terrains",
        type: "holder",
        effects: [{ ...effect, origin: null }],
      });
      await canvas.scene.update({ flags });
      types.RegionBehavior.push(...regions[0].behaviors.map(({ type }) => type));
      await canvas.scene.createEmbeddedDocuments("Region", regions, { keepId: true });
      types.RegionBehavior.splice(-2);
      return { name: canvas.scene.name, id: regions[0]._id };
    },
    [sample("scene"), sample("terrain-mapper")],
  );
  const source = () =>
    table.evaluate(
      (region) =>
        JSON.stringify([
          canvas.scene.flags["enhanced-terrain-layer"],
          canvas.scene.regions.get(region),
          [...game.items],
        ]),
      id,
    );
  const before = await source();

  await table.window.getByLabel("Or a scene of this world").selectOption({ label: name });
  await expect.poll(table.summary).toBe("Terrains to save: 4. Areas to draw: 5.");
  expect(await table.window.locator("details li").count()).toBe(5);
  await table.confirm();
  expect(await table.summary()).toContain("Areas already on the scene: 5.");
  expect([(await table.regions()).length, await source()]).toEqual([6, before]);

  await table.evaluate(async () => {
    const region = canvas.scene.regions.getName("Water ×3");
    await region.update({ shapes: [{ ...region.toObject().shapes[0], y: 1200 }] });
  });
  await table.window.getByRole("button", { name: "Import", exact: true }).click();
  await expect.poll(table.summary).toContain("Areas already on the scene: 4.");
  expect(await table.window.locator("details").textContent()).toContain("its Region is different now");

  await table.addToken("Scout", { i: 1, j: 12 });
  const effects = () =>
    table.evaluate(() => canvas.scene.tokens.contents[0].actor.effects.map((effect) => effect.name));
  await expect.poll(effects).toEqual(["Sucking bog"]);
  for (const window of [".lt-exchange", "#settings-config"])
    await table.page.locator(`${window} [data-action=close]`).click();
  await table.addToken("Knight", { i: 2, j: 6 });
  await table.hold("Knight", { i: 2, j: 3 });
  await expect.poll(() => table.page.locator(".waypoint-label").last().textContent()).toContain("5 paces");
});

it("draws a scene file's areas on the chosen scene, and takes all back if Foundry refuses one", async () => {
  const table = await openExchange();
  await table.evaluate(async () => {
    await Scene.create({ name: "Marsh", width: 2000, height: 1500, padding: 0 });
    window.veto = Hooks.on("preCreateRegion", ({ name }) => !name.startsWith("Water"));
  });
  const drawn = () => table.evaluate(() => game.scenes.find(({ name }) => name === "Marsh").regions.size);
  await table.choose(sampleText("scene"));
  await table.window.getByLabel("Draw the areas on").selectOption({ label: "Marsh" });
  await table.press("Import now");
  await expect.poll(async () => JSON.stringify(await table.notifications())).toContain("Region");
  expect([await table.stored(), await drawn()]).toEqual([[], 0]);

  await table.evaluate(() => Hooks.off("preCreateRegion", window.veto));
  await table.confirm();
  expect([await drawn(), await table.regions()]).toEqual([4, []]);
});

it("names every macro of a file before it is imported, whatever the rule text says", async () => {
  const table = await openExchange();
  const entry = [{ type: "save", ability: "dex", dc: 10, pass: [{ type: "macro", macro: "Open the vault" }] }];
  await table.choose({ name: "Moss", rule: "Harmless.", entry });
  expect(await table.window.textContent()).toContain("macro “Open the vault”");
});
