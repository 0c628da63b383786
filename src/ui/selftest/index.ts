import { suspended } from "../../foundry/suspended";
import { attempt } from "../../foundry/words";
import { addMenu } from "../settings";

export function registerSelfTest(): void {
  addMenu("selftest", "fa-solid fa-stethoscope", async () => (await import("./window")).openSelfTest());
  // Only the writer runs the self-test, so a writer that finds one which is not its own knows that it was cut short.
  Hooks.on("livingTerrain.catchUp", () => {
    if (suspended() === "self-test") attempt(import("./start").then(({ recover }) => recover()));
  });
}
