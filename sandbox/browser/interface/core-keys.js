import { instances } from "../applications/application.js";

const STEPS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

function dismiss({ event }) {
  if (canvas.mouseInteractionManager.cancel()) return true;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of windows) app.close({ closeKey: true });
  return windows.length > 0 || canvas.activeLayer?._onDismissKey(event);
}

function target({ isShift }) {
  const token = canvas.tokens.hover;
  if (!token) return false;
  token.setTarget(!token.isTargeted, { releaseOthers: !isShift });
  return true;
}

function step({ key }) {
  const [dx, dy] = STEPS[key];
  if (game.paused && !game.user.isGM) return false;
  for (const token of canvas.tokens.controlled) {
    const { x, y } = token.document._source;
    const to = token.document.getSnappedPosition({ x: x + dx * canvas.grid.sizeX, y: y + dy * canvas.grid.sizeY });
    token.document.move({ ...to, snapped: true }, { method: "keyboard" });
  }
  return canvas.tokens.controlled.length > 0;
}

export function registerCoreKeys() {
  const bind = (action, uneditable, onDown, more) =>
    game.keybindings.register("core", action, { name: action, uneditable, onDown, ...more });
  bind("dismiss", [{ key: "Escape" }], dismiss, { precedence: 2 });
  bind("undo", [{ key: "KeyZ", modifiers: ["Control"] }], ({ event }) => canvas.activeLayer?._onUndoKey(event));
  bind("delete", [{ key: "Delete" }, { key: "Backspace" }], ({ event }) => canvas.activeLayer?._onDeleteKey(event));
  bind("target", [{ key: "KeyT" }], target, { reservedModifiers: ["Shift"] });
  bind("pause", [{ key: "Space" }], () => (game.togglePause(!game.paused, { broadcast: true }), true), {
    restricted: true,
  });
  bind(
    "move",
    Object.keys(STEPS).map((key) => ({ key })),
    step,
  );
}
