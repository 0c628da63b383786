import { afterAll, beforeAll, expect, it } from "vitest";
import { serve } from "../sandbox/serve.js";

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.close());

const status = async (path) => (await fetch(new URL(path, server.url))).status;

it("serves the table on loopback", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect(await (await fetch(new URL("/", server.url))).text()).toContain("not Foundry");
});

it("serves the module's files only under the route prefix", async () => {
  expect(await status("modules/living-terrain/assets/icons/CREDITS.md")).toBe(200);
  expect(await status("/modules/living-terrain/assets/icons/CREDITS.md")).toBe(404);
});

it.each([
  "modules/living-terrain/package.json",
  "modules/living-terrain/assets/..%2Fpackage.json",
  "sandbox/browser/%",
])("serves nothing at %s", async (path) => expect(await status(path)).toBe(404));
