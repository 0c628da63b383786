import { definitions } from "../../foundry/custom";
import { iconPath, templatePath } from "../../foundry/module";
import { attempt, words } from "../../foundry/words";
import { type Id, shortId } from "../../rules/ids";
import { CUSTOM } from "../../rules/recipes/links";
import { say, type Text } from "../../rules/text";
import { swatchStyle } from "../canvas/swatch";
import { openExchange } from "../import-export/index";
import { addMenu } from "../menu";
import { everything, rowChoices } from "./choices";
import { confirmDeletion } from "./deletion";
import { startBlank, startCopy, startEdit } from "./draft";
import { closeDeleted, openEditor } from "./sheet";
import { leftovers } from "./uses";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const newTerrain = async (): Promise<void> => openEditor(startBlank());
export const copyTerrain = async (id: Id): Promise<void> => openEditor(startCopy(id));
export const editTerrain = async (id: Id): Promise<void> => openEditor(startEdit(shortId(id)));

/** The buttons at the foot of the list. */
const commands: readonly { id: string; icon: string; label: Text; run: () => Promise<unknown> }[] = [
  { id: "new", icon: "fa-solid fa-plus", label: say("editor.list.new"), run: newTerrain },
  { id: "import", icon: "fa-solid fa-file-import", label: say("exchange.import"), run: () => openExchange("import") },
  { id: "export", icon: "fa-solid fa-file-export", label: say("exchange.export"), run: () => openExchange("export") },
];

/** The world's own terrains, also those that cannot be read. */
class CustomTerrainList extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "lt-custom-terrain",
    classes: ["lt-custom-list"],
    window: { title: "LIVING_TERRAIN.editor.list.title", icon: "fa-solid fa-pen-ruler" },
    position: { width: 480 },
  };

  static override PARTS = { list: { template: templatePath("editor/list"), scrollable: ["ul"] } };

  protected override _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const rows = definitions().map(({ name, recipe }, index) => ({
      index,
      name,
      ...(recipe && { rule: recipe.rule, icon: iconPath(recipe.icon), swatch: swatchStyle(recipe.look) }),
    }));
    const context = {
      rows: rows.sort((a, b) => a.name.localeCompare(b.name)),
      leftovers: leftovers(),
      originals: rowChoices("terrain", everything()),
      commands: commands.map(({ id, icon, label }) => ({ id, icon, label: words(label) })),
    };
    return Promise.resolve(context as object);
  }

  protected override _onClickAction(_event: PointerEvent, { dataset: { action, index, leftover } }: HTMLElement): void {
    const definition = definitions()[Number(index)];
    const chosen = definition ? `${CUSTOM}:${definition.id}` : (this.element.querySelector("select")?.value ?? "");
    const command = commands.find(({ id }) => id === action);
    if (command) attempt(command.run());
    else if (action === "copy") attempt(copyTerrain(chosen));
    else if (action === "edit") attempt(editTerrain(chosen));
    else if (action === "delete" && definition) attempt(confirmDeletion(definition));
    else if (action === "erase") {
      const found = leftovers().find(({ id }) => id === leftover);
      if (found) attempt(confirmDeletion(found).then(() => this.render()));
    }
  }
}

const list = new CustomTerrainList();

export const openList = (): Promise<unknown> => list.render({ force: true });

export function registerEditor(): void {
  addMenu("editor", "fa-solid fa-pen-ruler", openList);
  Hooks.on("livingTerrain.rulesChanged", () => attempt(list.render()));
  Hooks.on("livingTerrain.rulesChanged", closeDeleted);
}
