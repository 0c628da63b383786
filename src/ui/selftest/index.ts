import { suspended } from "../../foundry/suspended";
import { attempt } from "../../foundry/words";
import { addMenu } from "../menu";
import { onDemand } from "../on-demand";

const loadSelfTest = onDemand(() => import("./window"));

export function registerSelfTest(): void {
  addMenu("selftest", "fa-solid fa-stethoscope", async () => (await loadSelfTest()).openSelfTest());
  // Only the writer runs the self-test, so a new writer that finds saved settings knows that a run was cut short.
  Hooks.on("livingTerrain.catchUp", () => {
    if (suspended() === "self-test") attempt(loadSelfTest().then(({ recover }) => recover()));
  });
}
