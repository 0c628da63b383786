import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { command } from "./command.js";
import { root } from "./module.js";
import { buildIfStale } from "./scenario/fresh-build.js";

const usage = `npm test [-- FILE... [-t NAME]]
       npm run test:slow [-- FILE... [-t NAME]]
With no file, npm test runs the static checks beside the quick tests. With files, it runs only those, quick or slow.`;

const options = { slow: { type: "boolean" }, name: { type: "string", short: "t" } };

/** The scripts of package.json that need no build. */
const CHECKS = ["types", "lint", "layers", "format:check"];

// Node 20 collects young objects too often for work that allocates this much: the tests lose about 8% to it.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ""}`;

async function succeeds(child) {
  const [code] = await once(child, "close");
  return code === 0;
}

/** Runs the checks one at a time, to leave a core to the tests. Their output is held back so as not to mix with Vitest's. */
async function runChecks() {
  const results = [];
  for (const name of CHECKS) {
    const child = spawn(`npm run --silent ${name}`, { cwd: root, shell: true, stdio: ["ignore", "pipe", "pipe"] });
    let output = "";
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text) => (output += text));
    const passed = await succeeds(child);
    results.push({ name, passed, output });
  }
  return results;
}

async function runTests(args) {
  await buildIfStale({ packs: true });
  const vitest = join(root, "node_modules/vitest/vitest.mjs");
  const passed = await succeeds(spawn(process.execPath, [vitest, "run", ...args], { cwd: root, stdio: "inherit" }));
  return { name: "tests", passed };
}

await command({ usage, options, allowPositionals: true }, async ({ slow, name }, files) => {
  const projects = files.length ? [] : (slow ? ["slow", "browser"] : ["quick"]).map((each) => `--project=${each}`);
  const args = [...projects, ...files, ...(name ? ["-t", name] : [])];
  const [tests, checks] = await Promise.all([runTests(args), slow || name || files.length ? [] : runChecks()]);

  const results = [...checks, tests];
  for (const { passed, output } of results) if (!passed && output) console.log(output);
  for (const { name, passed } of results) console.log(`${passed ? "passed" : "FAILED"}  ${name}`);
  if (results.some(({ passed }) => !passed)) process.exitCode = 1;
});
