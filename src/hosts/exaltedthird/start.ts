import { onCatchUp, reportUnfitDialog } from "../../foundry/table/requests";
import { guardCharms } from "./refusals";
import { openRollsForQuestions } from "./questions";
import { showInRoller } from "./panel";
import { rollerClass } from "./shapes";
import { mirrorAll, watchSheets } from "./watch";
import { wrapRoller } from "./wrap";

export function start(): void {
  watchSheets();
  onCatchUp(mirrorAll);
  guardCharms();
  const Roller = rollerClass();
  if (Roller) {
    wrapRoller(Roller);
    showInRoller();
    openRollsForQuestions();
  } else if (game.ready) reportUnfitDialog();
  else Hooks.once("ready", reportUnfitDialog);
}
