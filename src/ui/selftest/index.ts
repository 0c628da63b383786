import { interlude } from "../../foundry/interlude";
import { onBecomingWriter } from "../../foundry/table/requests";
import { attempt } from "../../foundry/words";
import { addMenu } from "../settings";

export function registerSelfTest(): void {
  addMenu("selftest", "fa-solid fa-stethoscope", async () => (await import("./window")).openSelfTest());
  // Only the writer runs the self-test, so a new writer that finds one under way knows that it was cut short.
  onBecomingWriter(() => {
    if (interlude() === "self-test") attempt(import("./backstage").then(({ recover }) => recover()));
  });
}
