import { rulesetOf } from "../../rules/ids";
import { isBuiltIn } from "../../rulesets";

import { catalogue, loadBuiltIn } from "../../foundry/rulesets";
import { addPaletteButton, addRowAction } from "../placing/paint/additions";
import { addMenu } from "../settings";

const ICON = "fa-solid fa-pen-ruler";

const load = () => loadBuiltIn().then(() => import("./list"));
const openList = async () => (await load()).openList();

export function registerEditor(): void {
  addMenu("editor", ICON, openList);
  addPaletteButton({ title: "LIVING_TERRAIN.editor.list.title", icon: ICON, onClick: openList });
  addRowAction({
    title: "LIVING_TERRAIN.editor.list.edit",
    icon: "fa-solid fa-pen",
    visible: (id) => !isBuiltIn(rulesetOf(id)),
    onClick: async (id) => (await load()).editTerrain(id),
  });
  addRowAction({
    title: "LIVING_TERRAIN.editor.list.copyThis",
    icon: "fa-solid fa-copy",
    visible: (id) => catalogue().find("terrain", id) !== undefined,
    onClick: async (id) => (await load()).copyTerrain(id),
  });
}
