import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rollup } from "rollup";
import { describe, expect, it } from "vitest";
import config from "../../rollup.config.mjs";
import { findBrowser } from "../../tools/find-browser.js";
import { readText, root } from "../../tools/module.js";
import { scratch } from "./scratch.js";

describe("the icon tool", () => {
  const icons = (...args) => spawnSync(process.execPath, ["tools/icons.js", ...args], { cwd: root, encoding: "utf8" });

  it("credits the icons of every run, not only the last", () => {
    const folder = scratch();
    icons("--to", folder, "lava");
    icons("--to", folder, "flame");
    expect(readText(folder, "CREDITS.md")).toContain("- `flame`: made by Carl Olsen\n- `lava`: made by Sbed\n");
  });

  it("copies nothing when one name is unknown", () => {
    const folder = scratch();
    expect(icons("--to", folder, "lava", "larva-lamp").stderr).toContain("No icon is named larva-lamp");
    expect(readdirSync(folder)).toEqual([]);
  });

  it("finds names by a part", () => {
    expect(icons("--find", "Snowfl").stdout).toContain("snowflake-1\n");
  });
});

describe("the search for a browser", () => {
  it("takes CHROME_PATH first, then PATH", async () => {
    const folder = scratch({ chromium: "" });
    chmodSync(join(folder, "chromium"), 0o755);
    expect(await findBrowser({ PATH: folder })).toBe(join(folder, "chromium"));
    expect(await findBrowser({ PATH: folder, CHROME_PATH: process.execPath })).toBe(process.execPath);
  });

  it("reports a wrong CHROME_PATH instead of using another browser", async () => {
    await expect(findBrowser({ CHROME_PATH: join(scratch(), "missing") })).rejects.toThrow("CHROME_PATH");
  });
});

describe("the build", () => {
  it("keeps the name of a class that Foundry names hooks after, and ships the licence of a library that it bundles", async () => {
    const library = JSON.stringify(fileURLToPath(import.meta.resolve("valibot")));
    const folder = scratch({
      "main.ts": `import { string } from ${library}; class TerrainPalette {} use(new TerrainPalette(), string);`,
    });
    const { output } = await (await rollup({ ...config, input: join(folder, "main.ts") })).generate(config.output);
    let name;
    new Function("use", output[0].code)((palette) => (name = palette.constructor.name));
    expect(name).toBe("TerrainPalette");
    expect(output.find(({ fileName }) => fileName === "licences.txt").source).toMatch(/^valibot [\d.]+\n\nMIT License/);
  });
});
