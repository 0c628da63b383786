import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { root } from "../../tools/module.js";

const folder = mkdtempSync(join(tmpdir(), "scenario-"));
afterAll(() => rmSync(folder, { recursive: true }));

writeFileSync(
  join(folder, "pools.yaml"),
  `ruleset: forge
scenarios:
  - {name: right, tokens: {ana: {at: [0, 0]}}, steps: [{expect: {ana: {poise: 10}}}]}
  - {name: wrong, tokens: {ana: {at: [0, 0]}}, steps: [{expect: {ana: {poise: 1, focus: 2}}}]}
`,
);
writeFileSync(join(folder, "broken.yaml"), "ruleset: [forge");
writeFileSync(join(folder, "other.yaml"), "ruleset: forge\nscenes: []");

/** Naming the module stops a rebuild from pulling the build from under the other tests. */
function scenario(...flags) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, "tools/scenario.js"), "--module", root, ...flags],
    {
      env: { ...process.env, INIT_CWD: folder },
      encoding: "utf8",
    },
  );
  return { status, lines: stdout.trimEnd().split("\n"), stderr };
}

describe("npm run scenario", () => {
  it("plays on both cores and exits 0 when all pass", () => {
    expect(scenario("--only", "right", "pools.yaml")).toEqual({ status: 0, lines: ["2 passed, 0 failed"], stderr: "" });
  });

  it("names each mismatch and exits 1", () => {
    expect(scenario("--core", "14", "--clients", "crowd", "pools.yaml")).toMatchObject({
      status: 1,
      lines: [
        "FAIL pools.yaml (V14, crowd): wrong",
        "  step 1 (expect): ana.poise: expected 1, got 10",
        "  step 1 (expect): ana.focus: expected 2, got 10",
        "1 passed, 1 failed",
      ],
    });
  });

  it("fails each file that it cannot use, and still plays the rest", () => {
    const { status, lines } = scenario("--only", "right", "absent.yaml", "broken.yaml", "other.yaml", "pools.yaml");
    expect(lines.join("\n")).toMatch(/absent.*no such file.*broken.*not YAML.*other.*unknown key "scenes"/s);
    expect([status, lines.at(-1)]).toEqual([1, "2 passed, 3 failed"]);
  });

  it.each([
    [["--core", "12", "pools.yaml"], '--core must be 13 or 14, not "12"'],
    [["--clients", "mob", "pools.yaml"], '--clients must be solo or crowd, not "mob"'],
    [["--unconfirmed", "gravity=off", "pools.yaml"], 'no alternative "gravity=off"'],
    [["--module", folder, "pools.yaml"], "has no readable module.json"],
    [["--only", "neither", "pools.yaml"], 'name contains "neither"'],
    [["--fast", "pools.yaml"], "--fast"],
    [[], "at least one scenario file"],
  ])("refuses %j", (flags, why) => {
    expect(scenario(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
  });
});
