import { reportUnknownDialog } from "../../foundry/network/unknown-dialog";
import { onHook, whenReady } from "../system";
import { onRender, redrawPickers } from "./picker";
import { onMessage, stampRolls } from "./rolls";
import { openDefilementChecks } from "./scene-end";
import { system } from "./system";

export function watchDice(): void {
  const { DicePickerDialog, RollL5r5e } = system() ?? {};
  if (!DicePickerDialog || typeof RollL5r5e?.prototype.toMessage !== "function") return whenReady(reportUnknownDialog);
  stampRolls(RollL5r5e.prototype);
  onHook("renderDicePickerDialog", onRender);
  Hooks.on("createChatMessage", onMessage);

  Hooks.on("livingTerrain.terrainChanged", redrawPickers);
  Hooks.on("livingTerrain.rulesChanged", redrawPickers);
  Hooks.on("updateToken", redrawPickers);
  Hooks.on("updateActor", redrawPickers);

  whenReady(() => {
    Hooks.on("updateScene", openDefilementChecks);
    Hooks.on("userConnected", openDefilementChecks);
    Hooks.on("livingTerrain.catchUp", openDefilementChecks);
    openDefilementChecks();
  });
}
