import { BEHAVIOUR, MODULE, templatePath } from "../../foundry/module";
import { attempt } from "../../foundry/words";
import { addTool, chooseTool, usePointer } from "../controls";
import { bind } from "../keys";
import type { TerrainForm } from "./form";

/** Foundry wants the class during `init`, so it is only a shell: the form is loaded when a sheet opens. */
function registerSheet(): void {
  const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;
  // The compiler gives up on the typings' sheet for a document with this many subtypes.
  const Base = DocumentSheetV2 as unknown as typeof foundry.applications.api.ApplicationV2;

  class TerrainSheet extends HandlebarsApplicationMixin(Base) {
    static override DEFAULT_OPTIONS = {
      classes: ["lt-terrain-sheet"],
      window: { icon: "fa-solid fa-mountain-sun", contentClasses: ["standard-form"] },
      position: { width: 440 },
      form: { handler: TerrainSheet.#save, closeOnSubmit: false },
    };

    static override PARTS = { form: { template: templatePath("palette/sheet"), scrollable: [".lt-scroll"] } };

    declare readonly document: RegionBehavior;
    #form: TerrainForm | undefined;

    protected override async _prepareContext(): Promise<Record<string, unknown>> {
      this.#form ??= new (await import("./form")).TerrainForm(this);
      return this.#form.context();
    }

    protected override _onRender(): Promise<void> {
      return Promise.resolve(this.#form?.listen());
    }

    protected override _onClose(options: never): void {
      super._onClose(options);
      this.#form = undefined;
    }

    static #save(this: TerrainSheet): Promise<void> {
      return Promise.resolve(this.#form && attempt(this.#form.save()));
    }
  }

  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    CONFIG.RegionBehavior.documentClass,
    MODULE,
    TerrainSheet as never,
    {
      label: "LIVING_TERRAIN.title",
      types: [BEHAVIOUR],
      makeDefault: true,
    },
  );
}

export function registerPlacedTerrain(): void {
  registerSheet();
  const inspector = () => import("./inspector");
  addTool({
    // Not "select": for a tool of that name Foundry drags a selection box.
    name: "inspect",
    order: 10,
    title: "LIVING_TERRAIN.keys.inspect",
    icon: "fa-solid fa-arrow-pointer",
    gm: true,
    onChange(active) {
      if (active) usePointer(inspector().then(({ selecting }) => selecting));
      attempt(inspector().then(({ followTool }) => followTool()));
    },
  });
  bind("inspect", { key: "KeyV" }, () => chooseTool("inspect"));
}
