import { command } from "./command.js";
import { bundleKb } from "./bench/bundle.js";
import { fireGrowth } from "./bench/fire.js";
import { outlineSpeedup } from "./bench/outlines.js";
import { pathRatios } from "./bench/paths.js";
import { fireWrites, quietWrites, turnGrowth } from "./bench/table.js";
import { compile } from "./compile.js";

/** docs/performance.md says what each is. */
const TARGETS = {
  outlineSpeedup: { least: 8 },
  pathSpeedup: { least: 10 },
  pathGrowth: { most: 1.5 },
  fireGrowth: { most: 12 },
  turnGrowth: { most: 12 },
  fireWrites: { most: 8 },
  idleWrites: { most: 0 },
  quietTurnWrites: { most: 1 },
  bundleKb: { most: 200 },
};

await command({ usage: "npm run bench -- [--json]", options: { json: { type: "boolean" } } }, async ({ json }) => {
  await compile();
  const measured = {};
  for (const measure of [outlineSpeedup, pathRatios, fireGrowth, turnGrowth, fireWrites, quietWrites, bundleKb]) {
    Object.assign(measured, await measure());
  }
  const figures = Object.fromEntries(Object.keys(TARGETS).map((key) => [key, Math.round(measured[key] * 100) / 100]));
  if (json) return console.log(JSON.stringify(figures));
  const row = ([key, { least, most }]) => {
    const met = least === undefined ? figures[key] <= most : figures[key] >= least;
    return [key, { measured: figures[key], target: least === undefined ? `${most} or less` : `${least} or more`, met }];
  };
  console.table(Object.fromEntries(Object.entries(TARGETS).map(row)));
});
