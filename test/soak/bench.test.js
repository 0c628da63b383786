import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { root } from "../../tools/module.js";

/** Runs the bench command, after a script that may change its table of figures. */
function bench(args, change = "") {
  const figures = new URL("../../tools/bench/figures.js", import.meta.url);
  const script = `import { FIGURES } from ${JSON.stringify(figures)}; ${change}`;
  const preload = `--import=data:text/javascript,${encodeURIComponent(script)}`;
  return spawnSync(process.execPath, [preload, "tools/bench.js", ...args], { cwd: root, encoding: "utf8" });
}

it("measures only the figures asked for, and exits with 0 when they meet their targets", () => {
  const { status, stdout } = bench(["--json", "idleWrites"]);
  expect([status, JSON.parse(stdout)]).toEqual([0, { idleWrites: 0 }]);
});

it.each(["{ most: -1 }", "{ least: 1 }"])("prints a figure that misses the target %s, and exits with 1", (target) => {
  const { status, stdout, stderr } = bench(["--json", "idleWrites"], `Object.assign(FIGURES.idleWrites, ${target})`);
  expect([status, JSON.parse(stdout), stderr.trim()]).toEqual([1, { idleWrites: 0 }, "Missed the target: idleWrites"]);
});

it("can run the benchmarks that use the rules with no stand-in", () => {
  // Only their own checks of the result count here, and not their times.
  const untimed = "FIGURES.pathGrowth.most = FIGURES.fireGrowth.most = Infinity";
  const { status, stderr } = bench(["--json", "pathGrowth", "fireGrowth"], untimed);
  expect([status, stderr]).toEqual([0, ""]);
});

it("refuses an unknown key, and lists the known ones", () => {
  const { status, stderr } = bench(["speed"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/no figure "speed"[^]*pathSpeedup/);
});
