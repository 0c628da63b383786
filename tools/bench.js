import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { FIGURES } from "./bench/figures.js";
import { report } from "./bench/report.js";
import { command, Refusal } from "./command.js";
import { buildIfStale } from "./scenario/fresh-build.js";

const usage = `npm run bench -- [--json] [KEY...]\nKeys: ${Object.keys(FIGURES).join(", ")}`;

/** What ran earlier in a process changes how V8 compiles the next benchmark, so each has a process of its own. */
function measureApart([file, name]) {
  const script = fileURLToPath(new URL("bench/run.js", import.meta.url));
  try {
    return JSON.parse(execFileSync(process.execPath, [script, file, name], { stdio: ["ignore", "pipe", "inherit"] }));
  } catch {
    throw new Refusal(`The benchmark ${name} failed.`);
  }
}

await command({ usage, options: { json: { type: "boolean" } }, allowPositionals: true }, async ({ json }, asked) => {
  const unknown = asked.find((key) => !Object.hasOwn(FIGURES, key));
  if (unknown !== undefined) throw new Refusal(`There is no figure "${unknown}".\nUsage: ${usage}`);
  const keys = asked.length ? asked : Object.keys(FIGURES);
  await buildIfStale();
  const measured = {};
  for (const key of keys) if (!(key in measured)) Object.assign(measured, measureApart(FIGURES[key].benchmark));
  report(keys, measured, { json });
});
