import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UNCONFIRMED } from "../sandbox/foundry/unconfirmed.js";
import { command, Refusal } from "./command.js";
import { readJson, root } from "./module.js";
import { buildIfStale } from "./scenario/fresh-build.js";
import { loadFile } from "./scenario/load.js";
import { CLIENTS, CORES, ScenarioWorld } from "./scenario/world.js";

const usage =
  "npm run -s scenario -- [--core 13|14] [--clients solo|crowd] [--module DIR] [--only TEXT] " +
  "[--unconfirmed NAME=VALUE] FILE...";

const options = {
  core: { type: "string" },
  clients: { type: "string", default: "solo" },
  module: { type: "string" },
  only: { type: "string", default: "" },
  unconfirmed: { type: "string", multiple: true, default: [] },
};

/** npm runs scripts in the checkout, but paths are typed where the user stands. */
function typed(path) {
  const fromUser = resolve(process.env.INIT_CWD ?? "", path);
  return existsSync(fromUser) ? fromUser : resolve(path);
}

function oneOf(flag, value, choices) {
  const choice = choices.find((candidate) => String(candidate) === value);
  if (choice === undefined) throw new Refusal(`--${flag} must be ${choices.join(" or ")}, not "${value}".`);
  return choice;
}

function unconfirmedSwitch(flag) {
  const known = Object.entries(UNCONFIRMED).flatMap(([name, values]) => values.map((value) => [name, value]));
  const match = known.find(([name, value]) => `${name}=${value}` === flag);
  if (match) return match;
  const list = known.map(([name, value]) => `  ${name}=${value}`).join("\n");
  throw new Refusal(`--unconfirmed has no alternative "${flag}". These are the alternatives:\n${list}`);
}

function builtModule(path) {
  const folder = typed(path);
  let esmodules;
  try {
    ({ esmodules = [] } = readJson(folder, "module.json"));
  } catch (error) {
    throw new Refusal(`--module ${path} has no readable module.json: ${error.message}`);
  }
  const missing = esmodules.find((script) => !existsSync(join(folder, script)));
  if (missing) throw new Refusal(`--module ${path} is not built: ${missing} is missing.`);
  return folder;
}

await command({ usage, options, allowPositionals: true }, async (flags, paths) => {
  const cores = flags.core === undefined ? CORES : [oneOf("core", flags.core, CORES)];
  const clients = oneOf("clients", flags.clients, Object.keys(CLIENTS));
  const unconfirmed = Object.fromEntries(flags.unconfirmed.map(unconfirmedSwitch));
  if (!paths.length) throw new Refusal(`Name at least one scenario file.\nUsage: ${usage}`);
  if (flags.module === undefined) await buildIfStale();
  const module = flags.module === undefined ? root : builtModule(flags.module);

  const tally = { passed: 0, failed: 0 };
  const fail = (title, problems) => {
    tally.failed++;
    console.log([`FAIL ${title}`, ...problems].join("\n  "));
  };
  const files = paths.flatMap((path) => {
    try {
      return [{ path, file: loadFile(typed(path)) }];
    } catch (error) {
      fail(path, [error.message]);
      return [];
    }
  });
  for (const core of cores) {
    const world = new ScenarioWorld({ core, clients, module, unconfirmed });
    for (const { path, file } of files) {
      for (const scenario of file.scenarios.filter(({ name }) => name.includes(flags.only))) {
        const problems = await world.play(file, scenario);
        if (problems.length) fail(`${path} (V${core}, ${clients}): ${scenario.name}`, problems);
        else tally.passed++;
      }
    }
    await world.close();
  }
  if (!tally.passed && !tally.failed) throw new Refusal(`No scenario's name contains "${flags.only}".`);
  console.log(`${tally.passed} passed, ${tally.failed} failed`);
  if (tally.failed) process.exitCode = 1;
});
