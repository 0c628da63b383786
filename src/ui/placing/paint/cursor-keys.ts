import { attempt } from "../../../foundry/words";
import { bind, inTerrainGroup } from "../../keys";
import { cancel, isPressed } from "../../pointer";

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
