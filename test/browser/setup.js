import { serve } from "../../sandbox/serve.js";
import { launchBrowserServer } from "../../tools/launch-browser.js";

/** Vitest's global setup: one server and one browser for all the test files. */
export default async function setup(project) {
  const [server, browser] = await Promise.all([serve({ cache: true }), launchBrowserServer()]);
  project.provide("tableUrl", server.url);
  project.provide("browserUrl", browser.wsEndpoint());
  return () => Promise.all([browser.close(), server.close()]);
}
