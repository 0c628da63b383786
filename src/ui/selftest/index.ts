import { suspended } from "../../foundry/suspended";
import { attempt } from "../../foundry/words";
import { addMenu } from "../menu";
import { onDemand } from "../on-demand";

const loadSelfTest = onDemand(() => import("./window"));

export function registerSelfTest(): void {
  addMenu("selftest", "fa-solid fa-stethoscope", async () => (await loadSelfTest()).openSelfTest());
  // Only the writer runs the self-test, so a writer that finds one which is not its own knows that it was cut short.
  Hooks.on("livingTerrain.catchUp", () => {
    if (suspended() === "self-test") attempt(loadSelfTest().then(({ recover }) => recover()));
  });
}
