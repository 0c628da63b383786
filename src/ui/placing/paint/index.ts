import { MODULE } from "../../../foundry/module";
import { settings } from "../../../foundry/settings";
import { attempt } from "../../../foundry/words";
import { activeTool, addTool, chooseTool, usePointer } from "../../controls";
import { bind } from "../../keys";
import { registerCursorKeys } from "./cursor-keys";

/** The setting that holds what the GM last chose. */
export const CHOICES = "palette";

const TOOLS = {
  brush: ["fa-paintbrush", "KeyB"],
  rectangle: ["fa-square", "KeyR"],
  circle: ["fa-circle", "KeyC"],
  fill: ["fa-fill-drip", "KeyF"],
  eraser: ["fa-eraser", "KeyE"],
  pipette: ["fa-eye-dropper", "KeyI"],
} as const;

export type PaintTool = keyof typeof TOOLS;

export const isPainting = (): boolean => (activeTool() ?? "") in TOOLS;

const palette = () => import("./palette");

export function registerPainting(): void {
  settings().register(MODULE, CHOICES, { scope: "client", config: false, type: Object, default: {} });

  for (const [order, [name, [icon, key]]] of Object.entries(TOOLS).entries()) {
    const onChange = (active: boolean) => {
      if (active) usePointer(import("./tools").then(({ pointerFor }) => pointerFor(name as PaintTool)));
      attempt(palette().then(({ followTool }) => followTool()));
    };
    addTool({ name, order, title: `LIVING_TERRAIN.keys.${name}`, icon: `fa-solid ${icon}`, gm: true, onChange });
    bind(name, { key }, () => chooseTool(name));
  }

  const search = async () => (await palette()).search();
  addTool({
    name: "palette",
    order: 11,
    title: "LIVING_TERRAIN.keys.search",
    icon: "fa-solid fa-palette",
    gm: true,
    button: true,
    onChange: () => attempt(search()),
  });
  bind("open", { key: "KeyB", modifiers: ["Shift"], when: () => canvas.ready }, search);
  bind("search", { key: "Slash" }, search);
  bind("smaller", { key: "BracketLeft", repeat: true }, async () => (await palette()).resizeBrush(-1));
  bind("larger", { key: "BracketRight", repeat: true }, async () => (await palette()).resizeBrush(1));
  bind("undo", { key: "KeyZ", modifiers: ["Control"] }, async () => (await import("./history")).undoLast());
  registerCursorKeys();
}
