import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { install, installFolder } from "../../tools/install.js";
import { filesIn, readText, root } from "../../tools/module.js";
import { scratch } from "./scratch.js";

const HOME = "Data/modules/living-terrain";
const OURS = '{ "id": "living-terrain" }';
const files = new Map([
  ["module.json", OURS],
  ["build/living-terrain.mjs", "new"],
  ["lang/en/core.json", "new"],
]);
const contents = (folder) =>
  Object.fromEntries(filesIn(".", folder).map((path) => [path.slice(2), readText(folder, path)]));
const link = (to, path) => symlinkSync(to, path, "junction");

describe("the installer", () => {
  it.each([
    ["the user data folder", { "Data/": "", "Config/": "" }, "."],
    ["its Data folder", { "Data/worlds/": "" }, "Data"],
    ["an empty folder", {}, "."],
    ["a folder with an empty place for the module", { [`${HOME}/`]: "" }, "."],
  ])("accepts %s", (_, before, given) => {
    const folder = scratch(before);
    install(files, installFolder(join(folder, given)));
    expect(contents(join(folder, HOME))).toEqual(Object.fromEntries(files));
  });

  it("replaces an earlier build and its packs, and keeps what the owner added", () => {
    const folder = scratch({
      [`${HOME}/module.json`]: OURS,
      [`${HOME}/build/old-chunk.mjs`]: "old",
      [`${HOME}/packs/terrain/000009.ldb`]: "old",
      [`${HOME}/lang/en/core.json`]: "old",
      [`${HOME}/assets/my-lava.webp`]: "mine",
    });
    install(files, installFolder(folder));
    expect(contents(join(folder, HOME))).toEqual({ ...Object.fromEntries(files), "assets/my-lava.webp": "mine" });
  });

  it("leaves a clone in the modules folder where it is", () => {
    const folder = scratch({ "Data/modules/": "" });
    link(root, join(folder, HOME));
    expect(installFolder(folder)).toBe(root);
  });

  it("refuses to write through a link to the module, or one inside it", () => {
    const elsewhere = scratch({ "module.json": OURS });
    const linked = scratch({ "Data/modules/": "" });
    link(elsewhere, join(linked, HOME));
    expect(() => installFolder(linked)).toThrow("is a link");

    const folder = scratch({ [`${HOME}/module.json`]: OURS });
    link(elsewhere, join(folder, HOME, "lang"));
    expect(() => install(files, installFolder(folder))).toThrow("lang is a link");
    expect(contents(elsewhere)).toEqual({ "module.json": OURS });
  });
});

describe("npm start", () => {
  const start = (...args) => spawnSync(process.execPath, ["tools/start.js", ...args], { cwd: root, encoding: "utf8" });
  const refusal = (cause) => ({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });

  it.each([
    ["another module", { [`${HOME}/module.json`]: '{ "id": "other" }' }, "is not Living Terrain"],
    ["a broken manifest", { [`${HOME}/module.json`]: "{" }, "is not Living Terrain"],
    ["files with no manifest", { [`${HOME}/notes.txt`]: "mine" }, "is not Living Terrain"],
    ["a file in the module's place", { [HOME]: "mine" }, "is not a folder"],
    ["a file in the place of modules", { "Data/modules": "mine" }, "is not a folder"],
    ["a git checkout", { [`${HOME}/module.json`]: OURS, [`${HOME}/.git/`]: "" }, "is a git checkout"],
    ["a folder that is not Foundry's", { "letter.txt": "mine" }, "is not Foundry's user data folder"],
  ])("refuses to install over %s, and changes nothing", (_, before, cause) => {
    const folder = scratch(before);
    const untouched = contents(folder);
    expect(start("--foundry", folder)).toMatchObject(refusal(cause));
    expect(contents(folder)).toEqual(untouched);
  });

  it("refuses a data folder that does not exist", () => {
    expect(start("--foundry", join(scratch(), "misspelt"))).toMatchObject(refusal("misspelt is not a folder"));
  });

  it.each([
    [["--foundy", "x"], "Unknown option '--foundy'"],
    [["--foundry"], "argument missing"],
    [["--foundry", ""], "needs the path"],
    [["--port", "http"], "must be a number"],
    [["--port", "70000"], "must be a number"],
    [["--port", "1", "--foundry", "x"], "takes no --port"],
  ])("says what is wrong with %j", (args, cause) => {
    expect(start(...args)).toMatchObject(refusal(cause));
  });
});
