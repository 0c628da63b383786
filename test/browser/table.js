import { afterAll, expect, onTestFinished } from "vitest";
import { serve } from "../../sandbox/serve.js";
import { launchBrowser } from "../../tools/launch-browser.js";
import { Table } from "./gestures.js";

let shared;

async function launch() {
  const [server, browser] = await Promise.all([serve(), launchBrowser()]);
  return { server, browser };
}

afterAll(async () => {
  const { server, browser } = (await shared) ?? {};
  await Promise.all([browser?.close(), server?.close()]);
});

/**
 * Opens the table for the running test, with the URL parameters given, on an empty scene unless told otherwise.
 * The test fails if the page throws, logs an error or misses a file. `prepare` is given the page before it loads.
 */
export async function openTable(parameters = {}, contextOptions = {}, prepare = () => undefined) {
  const { server, browser } = await (shared ??= launch());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...contextOptions });
  const table = new Table(page);
  onTestFinished(async () => {
    // Nothing is drawn unless asked for, so draw once to find what fails only when it is drawn.
    await table.paint().catch((error) => table.errors.push(error.message));
    await page.close();
    expect(table.errors, "errors in the page").toEqual([]);
  });
  await prepare(page);
  await table.visit(server.url, { scene: "empty", ...parameters });
  return table;
}
