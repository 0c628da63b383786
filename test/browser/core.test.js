import { describe, expect, it } from "vitest";
import { openTable } from "./table.js";

const FORM = `<div><input name="size.width" type="number" value="{{width}}"><input name="deep" type="checkbox" {{checked deep}}>
  <select name="shape">{{selectOptions shapes selected="b"}}</select><button type="button" data-action="grow">Grow</button></div>`;

/** Adds a layer and its scene control as a module would, early enough, and records its callbacks in `window.calls`. */
function addLayer() {
  window.calls = [];
  let hooks;
  const install = () => {
    class ProbeLayer extends foundry.canvas.layers.InteractionLayer {
      static get layerOptions() {
        return { ...super.layerOptions, name: "probe" };
      }
    }
    for (const name of ["ClickLeft", "DragLeftStart", "DragLeftDrop", "DragLeftCancel", "ClickRight", "UndoKey"]) {
      ProbeLayer.prototype[`_on${name}`] = () => window.calls.push(name);
    }
    CONFIG.Canvas.layers.probe = { layerClass: ProbeLayer, group: "interface" };
    Hooks.on("getSceneControlButtons", (controls) => {
      const entry = (name) => ({ name, order: 5, title: name, icon: "fa-solid fa-brush" });
      const onChange = (event, active) => active && canvas.probe.activate();
      controls.probe = { ...entry("probe"), onChange, activeTool: "brush", tools: { brush: entry("brush") } };
    });
  };
  Object.defineProperty(window, "Hooks", {
    get: () => hooks,
    set(given) {
      (hooks = given).once("init", install);
    },
  });
}

describe("what the table gives a module", () => {
  it("renders a Handlebars application, runs its actions and submits typed form data", async () => {
    const table = await openTable();
    await table.page.route("**/probe.hbs", (route) => route.fulfill({ body: FORM }));
    await table.evaluate(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
        static DEFAULT_OPTIONS = {
          ...{ id: "probe", tag: "form" },
          form: { closeOnSubmit: true, handler: (event, form, data) => (window.submitted = data.object) },
          actions: {
            grow() {
              this.width++;
              this.render({ parts: ["fields"] });
            },
          },
        };
        static PARTS = { fields: { template: "probe.hbs" }, footer: { template: "templates/generic/form-footer.hbs" } };
        width = 2;
        async _prepareContext() {
          return {
            width: this.width,
            deep: true,
            shapes: { a: "A", b: "B" },
            buttons: [{ type: "submit", label: "Save" }],
          };
        }
      }
      await new Probe().render({ force: true });
    });
    await table.page.locator("#probe").getByText("Grow").click();
    await table.page.locator("#probe").getByText("Save").click();
    expect(await table.evaluate(() => window.submitted)).toEqual({ "size.width": 3, deep: true, shape: "b" });
    expect(await table.page.locator("#probe").count()).toBe(0);
  });

  it("answers a dialog with its button, or with null when it is dismissed", async () => {
    const table = await openTable();
    const ask = () => table.evaluate(() => foundry.applications.api.DialogV2.confirm({ content: "Sure?" }));
    const [yes] = await Promise.all([ask(), table.page.getByRole("button", { name: "Yes" }).click()]);
    const [dismissed] = await Promise.all([
      ask(),
      table.page.getByRole("button", { name: "No", exact: true }).press("Escape"),
    ]);
    expect([yes, dismissed]).toEqual([true, null]);
  });

  it("sends the mouse and Ctrl+Z to a module's layer only while it is active", async () => {
    const table = await openTable();
    await table.page.addInitScript(addLayer);
    await table.visit(table.page.url().split("?")[0], { scene: "empty" });
    await table.click({ i: 8, j: 8 });
    await table.tool("probe");
    await table.drag({ i: 4, j: 4 }, { i: 4, j: 7 });
    await table.click({ i: 2, j: 9 }, { button: "right" });
    await table.page.keyboard.press("Control+z");
    await table.tool("tokens");
    await table.click({ i: 8, j: 8 });
    expect(await table.evaluate(() => window.calls)).toEqual([
      "ClickLeft",
      "DragLeftStart",
      "DragLeftDrop",
      "DragLeftCancel",
      "ClickRight",
      "UndoKey",
    ]);
  });

  it("draws a Region, adds a behaviour to it and saves the sheet registered for that", async () => {
    const table = await openTable();
    await table.evaluate(() => {
      const { RegionBehaviorType } = foundry.data.regionBehaviors;
      CONFIG.RegionBehavior.dataModels["living-terrain.terrain"] = class extends RegionBehaviorType {
        static defineSchema = () => ({ depth: new foundry.data.fields.NumberField({ initial: 1 }) });
      };
      CONFIG.RegionBehavior.typeLabels["living-terrain.terrain"] = "Probe";
      class Sheet extends foundry.applications.sheets.RegionBehaviorConfig {
        static DEFAULT_OPTIONS = { classes: ["probe"] };
      }
      const { documentClass } = CONFIG.RegionBehavior;
      foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, "probe", Sheet, { makeDefault: true });
      // The module would find a behaviour that is not the one it registered.
      for (const hook of Object.keys(Hooks.events)) if (/Region/.test(hook)) Hooks.events[hook] = [];
    });
    await table.tool("regions");
    await table.drag({ x: 310, y: 190 }, { x: 590, y: 410 });
    await table.page.getByRole("button", { name: "Add", exact: true }).click();
    await table.page.locator(".probe").getByLabel("depth").fill("4");
    await table.page.locator(".probe").getByText("Save Changes").click();
    await table.settle();
    expect(await table.evaluate(() => canvas.scene.regions.contents[0].toObject())).toMatchObject({
      shapes: [{ type: "rectangle", x: 300, y: 200, width: 300, height: 200 }],
      behaviors: [{ system: { depth: 4 } }],
    });
  });

  it("collects an error thrown in a hook, which would fail the test", async () => {
    const table = await openTable();
    await table.evaluate(() => Hooks.once("pauseGame", () => game.noSuchMember));
    await table.page.keyboard.press("Space");
    await expect.poll(() => table.errors).toEqual([expect.stringContaining("game.noSuchMember")]);
    table.errors.length = 0;
  });

  it("sorts the primary group under and over tokens, and clears it with the scene", async () => {
    const table = await openTable();
    await table.addToken("Knight", { i: 2, j: 2 });
    const cover = (sortLayer) =>
      table.evaluate((sortLayer) => {
        window.cover = canvas.primary.addChild(Object.assign(new PIXI.Graphics(), { elevation: 0, sortLayer }));
        window.cover.beginFill(0xff0000).drawRect(0, 0, 600, 600);
      }, sortLayer);
    await cover(600);
    expect(await table.pixel({ i: 4, j: 4 })).toEqual([255, 0, 0]);
    expect(await table.pixel("Knight")).not.toEqual([255, 0, 0]);
    await cover(800);
    expect(await table.pixel("Knight")).toEqual([255, 0, 0]);
    await table.evaluate(async () => void (await canvas.draw()));
    expect(await table.evaluate(() => window.cover.destroyed)).toBe(true);
  });

  it("hides a token only when both basic sight and light perception fail", async () => {
    const table = await openTable({ user: "player" });
    await table.addToken("Knight", { i: 2, j: 2 }, { sight: { enabled: true, range: 20 } });
    const id = await table.addToken("Goblin", { i: 2, j: 6 }, { friendly: false });
    const seenWithout = async (mode) => {
      await table.evaluate((mode) => {
        CONFIG.Canvas.detectionModes[mode]._testPoint = () => false;
        canvas.perception.update({ refreshVision: true });
        return new Promise((resolve) => Hooks.once("sightRefresh", () => resolve()));
      }, mode);
      return table.evaluate((id) => canvas.tokens.get(id).visible, id);
    };
    expect([await seenWithout("lightPerception"), await seenWithout("basicSight")]).toEqual([true, false]);
  });
});
