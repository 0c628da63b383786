import { DocumentSheetV2 } from "../applications/document-sheet.js";
import { formGroup, h, iconButton, localize, select, textButton } from "../html.js";
import { inputFor, saveButton } from "./settings.js";

class Sheet extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    position: { width: 460 },
    window: { contentClasses: ["standard-form", "scrollable"] },
    form: { closeOnSubmit: true },
  };

  _replaceHTML(children, content) {
    content.replaceChildren(...children);
  }
}

/** The sheet of a behaviour that registered none. Like Foundry's, it leaves out fields that have no input. */
export class RegionBehaviorConfig extends Sheet {
  async _renderHTML() {
    const { system, name, disabled } = this.document;
    const { schema, LOCALIZATION_PREFIXES: [prefix] = [] } = system.constructor;
    const fields = Object.entries(schema?.fields ?? {}).filter(([key]) => typeof (system[key] ?? "") !== "object");
    const text = (key, part) =>
      game.i18n.has(`${prefix}.FIELDS.${key}.${part}`) ? localize(`${prefix}.FIELDS.${key}.${part}`) : "";
    return [
      formGroup("Name", inputFor("name", name, {})),
      formGroup("Disabled", inputFor("disabled", disabled, {})),
      ...fields.map(([key, field]) =>
        formGroup(text(key, "label") || key, inputFor(`system.${key}`, system[key], field), text(key, "hint")),
      ),
      saveButton(),
    ];
  }
}

const edit = (behavior) => behavior.sheet.render({ force: true });

export class RegionConfig extends Sheet {
  async _renderHTML() {
    const region = this.document;
    const label = (type) => localize(CONFIG.RegionBehavior.typeLabels[type] ?? `TYPES.RegionBehavior.${type}`);
    const fromModules = Object.keys(CONFIG.RegionBehavior.dataModels).filter((type) => type.includes("."));
    const types = select(Object.fromEntries(fromModules.map((type) => [type, label(type)])), null, {
      "aria-label": "Behaviour type",
    });
    // As in Foundry, the behaviour is created blank and filled in afterwards.
    const add = async () => {
      const [behavior] = await region.createEmbeddedDocuments("RegionBehavior", [
        { type: types.value, name: label(types.value) },
      ]);
      await this.render();
      await edit(behavior);
    };
    const row = (behavior) =>
      h(
        "li",
        {},
        h("span", {}, behavior.name),
        iconButton("Edit Behaviour", "fa-solid fa-pen-to-square", () => edit(behavior)),
        iconButton("Delete Behaviour", "fa-solid fa-trash", () => behavior.delete().then(() => this.render())),
      );
    return [
      formGroup("Name", inputFor("name", region.name, {})),
      h(
        "fieldset",
        {},
        h("legend", {}, "Behaviours"),
        h("menu.region-behaviors", {}, region.behaviors.map(row)),
        h("div.form-fields", {}, types, textButton("Add", "fa-solid fa-plus", add)),
      ),
      saveButton(),
    ];
  }
}
