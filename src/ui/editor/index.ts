import { MODULE } from "../../foundry/module";
import { settings } from "../../foundry/settings";
import { attempt } from "../../foundry/words";

const load = () => import("./list");

export function registerEditor(): void {
  // A settings menu has to name its class at once, so this one stands for the window until that is loaded.
  class TerrainEditorMenu extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      attempt(load().then(({ openList }) => openList()));
      return Promise.resolve(this);
    }
  }
  settings().registerMenu(MODULE, "editor", {
    name: "LIVING_TERRAIN.editor.list.title",
    label: "LIVING_TERRAIN.editor.menu.label",
    hint: "LIVING_TERRAIN.editor.menu.hint",
    icon: "fa-solid fa-pen-ruler",
    type: TerrainEditorMenu,
    restricted: true,
  });
}
