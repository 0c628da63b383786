import { MODULE } from "../../foundry/module";
import { attempt } from "../../foundry/words";
import { activeTool } from "../controls";
import { cancel, isPressed } from "../pointer";

interface Binding {
  readonly key: string;
  readonly modifiers?: string[];
  readonly reservedModifiers?: string[];
  readonly repeat?: boolean;
  /** For players too. */
  readonly everyone?: boolean;
  /** When the key is ours. By default, while the Terrain group is active; at other times it is Foundry's. */
  readonly when?: () => boolean;
}

const inTerrainGroup = (): boolean => activeTool() !== undefined;

export function bind(action: string, binding: Binding, run: (shift: boolean) => Promise<unknown> | void): void {
  const { key, modifiers = [], reservedModifiers = [], repeat = false, everyone, when = inTerrainGroup } = binding;
  (game.keybindings as Gaps.Keybindings).register(MODULE, action, {
    name: `LIVING_TERRAIN.keys.${action}`,
    editable: [{ key, modifiers }],
    ...{ reservedModifiers, repeat, restricted: !everyone, precedence: CONST.KEYBINDING_PRECEDENCE.PRIORITY },
    onDown({ isShift }: { isShift: boolean }) {
      if (!when()) return false;
      attempt(Promise.resolve(run(isShift)));
      return true;
    },
  });
}

const STEPS = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] } as const;

export function registerCursorKeys(): void {
  // One promise for all, so that keys pressed while it loads keep their order.
  let loading: Promise<typeof import("./cursor")> | undefined;
  let shown = false;
  const cursor = () => (loading ??= import("./cursor"));
  const hide = () => {
    if (shown) attempt(cursor().then((loaded) => loaded.hide()));
    shown = false;
  };

  for (const [name, [rows, columns]] of Object.entries(STEPS)) {
    const binding = { key: `Arrow${name}`, reservedModifiers: ["Shift"], repeat: true, everyone: true };
    bind(`cursor${name}`, binding, async (shift) => {
      const appearing = !shown;
      shown = true;
      (await cursor()).step(rows, columns, shift, appearing);
    });
  }
  bind("enter", { key: "Enter", everyone: true, when: () => shown }, async () => (await cursor()).enter());
  bind("cancel", { key: "Escape", everyone: true, when: () => shown || isPressed() }, () => {
    if (!isPressed()) hide();
    cancel();
  });
  window.addEventListener("pointerdown", hide);
  Hooks.on("canvasTearDown", hide);
  Hooks.on("renderSceneControls", () => inTerrainGroup() || hide());
}
