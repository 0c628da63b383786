import { BEHAVIOUR, MODULE, templatePath } from "../../foundry/module";
import { attempt } from "../../foundry/words";
import { TerrainForm } from "./form";

export function registerTerrainSheet(): void {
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

    protected override _prepareContext(): Promise<Record<string, unknown>> {
      this.#form ??= new TerrainForm(this);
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
