import { expect, it } from "vitest";
import { openTable } from "./table.js";
import { button, messagesOf } from "./windows.js";

it("tries again to load the importer after its download failed, and does not run the module twice", async () => {
  const table = await openTable();
  const { page } = table;
  const requests = [];
  let online = false;
  await page.route(/\/build\/.*\.mjs/, (route) => {
    const { pathname, search } = new URL(route.request().url());
    requests.push(pathname);
    // The plain URL goes on failing, as it does in a browser that remembers failed imports.
    return online && search ? route.continue() : route.abort();
  });
  await button(await table.tab("settings"), /Configure Settings/).click();
  const open = () => button(page, /Import or export terrain/).click();

  await open();
  await expect.poll(() => messagesOf(table)).toContain("Failed to fetch");
  table.errors.length = 0;

  online = true;
  await open();
  await page.locator(".lt-exchange").waitFor();
  expect(new Set(requests).size, "the files that were asked for").toBe(1);
  table.errors = table.errors.filter((error) => !error.includes("ERR_FAILED"));
});
