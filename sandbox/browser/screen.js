import { buildBoard } from "./canvas/board.js";
import { PrimaryCanvasGroup } from "./canvas/groups.js";
import { CanvasLayer, InteractionLayer } from "./canvas/layers.js";
import { RegionLayer } from "./canvas/region-layer.js";
import { TokenRuler } from "./canvas/ruler.js";
import { ControlsLayer, GridLayer, TilesLayer } from "./canvas/scenery.js";
import { DetectionMode, detectionModes, testVisibility } from "./canvas/sight.js";
import { getTexture, loadTexture } from "./canvas/textures.js";
import { tokenLayer } from "./canvas/token-layer.js";
import { drawable } from "./canvas/token.js";
import { extend } from "./core.js";
import { ChatLog } from "./interface/chat.js";
import { CombatTracker } from "./interface/combat-tracker.js";
import { CompendiumDirectory } from "./interface/compendium.js";
import { registerCoreKeys } from "./interface/core-keys.js";
import { SceneControls } from "./interface/scene-controls.js";
import { Settings } from "./interface/settings.js";
import { Sidebar } from "./interface/sidebar.js";

/** Gives the user's client all that can be seen. The GM's client behind a player goes without. */
export function installScreen(client, options, installed) {
  const Token = drawable(CONFIG.Token.objectClass);
  const TokenLayer = tokenLayer(canvas.tokens);
  const layers = {
    grid: GridLayer,
    tiles: TilesLayer,
    regions: RegionLayer,
    tokens: TokenLayer,
    controls: ControlsLayer,
  };
  extend("foundry.canvas", { getTexture, loadTexture });
  extend("foundry.canvas.groups", { PrimaryCanvasGroup });
  extend("foundry.canvas.layers", { CanvasLayer, InteractionLayer });
  extend("foundry.canvas.perception", { DetectionMode });
  extend("foundry.canvas.placeables", { Token });
  extend("foundry.canvas.placeables.tokens", { TokenRuler });
  extend("CONFIG.Token", { objectClass: Token, rulerClass: TokenRuler });
  extend("CONFIG.Canvas", {
    detectionModes: detectionModes(),
    layers: Object.fromEntries(
      Object.entries(layers).map(([name, layerClass]) => [name, { layerClass, group: "interface" }]),
    ),
  });
  if (!("CANVAS_PERFORMANCE_MODES" in CONST))
    extend("CONST", { CANVAS_PERFORMANCE_MODES: { LOW: 0, MED: 1, HIGH: 2, MAX: 3 } });
  const tabs = {
    chat: new ChatLog(),
    combat: new CombatTracker(),
    compendium: new CompendiumDirectory({ installed }),
    settings: new Settings(),
  };
  extend("ui", { ...tabs, controls: new SceneControls(), sidebar: new Sidebar(Object.values(tabs)) });
  registerCoreKeys();
  Hooks.on("pauseGame", (paused) => void (document.getElementById("pause").hidden = !paused));

  // The canvas is drawn straight after `setup`, and the sidebar is rendered before `ready`.
  const { draw } = canvas;
  canvas.draw = async (scene) => {
    canvas.draw = draw;
    game.keybindings.initialize();
    buildBoard(client, options);
    canvas.visibility.testVisibility = testVisibility;
    await ui.controls.render({ force: true });
    document.getElementById("interface").append(ui.controls.element);
    await ui.sidebar.render("compendium");
    return canvas.draw(scene);
  };
}
