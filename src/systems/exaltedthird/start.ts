import { reportUnknownDialog } from "../../foundry/network/unknown-dialog";
import { whenReady } from "../system";
import { showInRoller } from "./panel";
import { openRollsForQuestions } from "./questions";
import { guardCharms } from "./refusals";
import { rollerClass } from "./shapes";
import { mirrorAll, watchSheets } from "./watch";
import { wrapRoller } from "./wrap";

export function start(): void {
  watchSheets();
  Hooks.on("livingTerrain.catchUp", mirrorAll);
  guardCharms();
  const Roller = rollerClass();
  if (Roller) {
    wrapRoller(Roller);
    showInRoller();
    openRollsForQuestions();
  } else whenReady(reportUnknownDialog);
}
