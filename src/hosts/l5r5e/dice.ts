import { onRulesChange } from "../../foundry/rulesets";
import { onCatchUp } from "../../foundry/table/requests";
import { reportUnfitDialog } from "../../foundry/table/unfit-dialog";
import { onTerrainChange } from "../../foundry/watch/regions";
import { onHook, whenReady } from "../system";
import { onRender, redrawPickers } from "./picker";
import { onMessage, stampRolls } from "./rolls";
import { openDefilementChecks } from "./scene-end";
import { system } from "./system";

export function watchDice(): void {
  const { DicePickerDialog, RollL5r5e } = system() ?? {};
  if (!DicePickerDialog || typeof RollL5r5e?.prototype.toMessage !== "function") return whenReady(reportUnfitDialog);
  stampRolls(RollL5r5e.prototype);
  onHook("renderDicePickerDialog", onRender);
  Hooks.on("createChatMessage", onMessage);

  onTerrainChange(redrawPickers);
  onRulesChange(redrawPickers);
  Hooks.on("updateToken", redrawPickers);
  Hooks.on("updateActor", redrawPickers);

  whenReady(() => {
    Hooks.on("updateScene", openDefilementChecks);
    Hooks.on("userConnected", openDefilementChecks);
    onCatchUp(openDefilementChecks);
    openDefilementChecks();
  });
}
