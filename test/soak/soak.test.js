import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { root } from "../../tools/module.js";
import { soak } from "../../tools/soak/run.js";

const EVENTS = 1200;

/** A copy of the module whose writer plays a key although its ledger has it. */
async function withoutTheGuard() {
  const folder = mkdtempSync(join(tmpdir(), "living-terrain-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const part of ["module.json", "lang", "templates"])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  const unguard = ({ path }) => {
    const source = readFileSync(path, "utf8");
    expect(source).toContain("if (known) return");
    return { loader: "ts", contents: source.replace("if (known) return", "if (false) return") };
  };
  await build({
    ...{
      entryPoints: [join(root, "src/main.ts")],
      outfile: join(folder, "build/living-terrain.mjs"),
      bundle: true,
      format: "esm",
    },
    external: ["virtual:scenarios"],
    plugins: [{ name: "unguard", setup: (builder) => builder.onLoad({ filter: /table[\\/]writer\.ts$/ }, unguard) }],
  });
  return folder;
}

it.each([13, 14])("a short soak on V%i has no violations", { timeout: 300_000 }, async (core) => {
  expect(await soak({ events: EVENTS, seed: core, core })).toEqual([]);
});

it("the soak fails when the once-only guard is broken", { timeout: 900_000 }, async () => {
  const module = await withoutTheGuard();
  // It takes a writer that closes halfway through one of the probe's crossings, which not every short run has.
  let found = "";
  for (let seed = 1; seed <= 12 && !found.includes("crossings gave"); seed++)
    found += (await soak({ events: EVENTS, seed, core: 14, module })).join();
  expect(found).toMatch(/applied twice: \d+ crossings gave/);
  expect(found).toMatch(/applied twice: a \S+ was begun again/);
});
