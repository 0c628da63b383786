import { onCatchUp } from "../../foundry/table/requests";
import { reportUnfitDialog } from "../../foundry/table/unfit-dialog";
import { whenReady } from "../system";
import { showInRoller } from "./panel";
import { openRollsForQuestions } from "./questions";
import { guardCharms } from "./refusals";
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
  } else whenReady(reportUnfitDialog);
}
