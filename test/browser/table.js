import { chromium } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { Table } from "./gestures.js";

const VIEWPORT = { width: 1440, height: 900 };

let shared;

/**
 * A worker's tests share a browser context, whose cache halves the cost of opening the table. The table keeps nothing in
 * the browser's storage, so a new page is a new world.
 */
async function connect() {
  const browser = await chromium.connect(inject("browserUrl"));
  const context = await browser.newContext({ viewport: VIEWPORT });
  // A blank page keeps the context's window open between tests. Opening a window costs as much as opening the table.
  await context.newPage();
  return { browser, context };
}

/**
 * Opens the table for the running test, with the URL parameters given, on an empty scene unless told otherwise.
 * The test fails if the page throws, logs an error or misses a file. `prepare` is given the page before it loads.
 */
export async function openTable(parameters = {}, contextOptions = {}, prepare = () => undefined) {
  const { browser, context } = await (shared ??= connect());
  const needsOwnContext = Object.keys(contextOptions).length > 0;
  const page = await (needsOwnContext ? browser.newPage({ viewport: VIEWPORT, ...contextOptions }) : context.newPage());
  const table = new Table(page);
  onTestFinished(async () => {
    // Nothing is drawn unless asked for, so draw once to find what fails only when it is drawn.
    await table.paint().catch((error) => table.errors.push(error.message));
    await page.close();
    expect(table.errors, "errors in the page").toEqual([]);
  });
  await prepare(page);
  await table.visit(inject("tableUrl"), { scene: "empty", ...parameters });
  return table;
}
