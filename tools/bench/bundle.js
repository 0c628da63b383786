import { serve } from "../../sandbox/serve.js";
import { Table } from "../../test/browser/gestures.js";
import { launchBrowser } from "../launch-browser.js";
import { agree } from "./measure.js";

/** Weighs the module's scripts that a GM's browser has fetched, from a first run to answering a first toll by mouse. */
export async function bundleKb() {
  const [server, browser] = await Promise.all([serve(), launchBrowser()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const scripts = new Map();
    page.on("response", (response) => {
      if (/\/living-terrain\/.*\.mjs$/.test(response.url())) scripts.set(response.url(), response.body());
    });
    const table = new Table(page);
    await table.visit(server.url, { scene: "empty", settings: JSON.stringify({ "living-terrain.greeted": false }) });
    await table.addToken("Knight", { i: 9, j: 3 });
    await table.dropEntry("Burning", { i: 9, j: 6 }, { folder: "Forge of Legends" });
    await page.locator(".lt-drop").getByRole("button", { name: "Place" }).click();
    await table.settle();
    await table.tool("tokens");
    await table.drag("Knight", { i: 9, j: 6 });
    await page.getByRole("button", { name: "Pay 4 Poise" }).click();
    await table.settle();
    const poise = await table.evaluate(
      () => window.table.api.character(canvas.scene.tokens.contents[0]).values["forge:poise"],
    );
    agree("the first toll", [poise, table.errors], [6, []]);
    const bodies = await Promise.all(scripts.values());
    return { bundleKb: bodies.reduce((bytes, { length }) => bytes + length, 0) / 1000 };
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
