import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function usualPlaces(env) {
  const onPath = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const mac = ["/Applications", join(homedir(), "Applications")];
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...NAMES.flatMap((name) => onPath.map((folder) => join(folder, name))),
    ...mac.flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    ),
    ...windows.flatMap((folder) =>
      ["Google/Chrome", "Chromium"].map((app) => join(folder, app, "Application/chrome.exe")),
    ),
  ];
}

async function installedBrowser(env) {
  const usual = usualPlaces(env).find(isProgram);
  if (usual) return usual;
  const { chromium } = await import("playwright-core");
  return [chromium.executablePath()].find(isProgram);
}

// Installers write to stderr, because the caller's stdout may be JSON for another program.
const run = (program, ...args) => spawnSync(program, args, { stdio: ["ignore", 2, 2] }).status === 0;

function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  return run("apt-get", "update") && run("apt-get", "install", "-y", "--no-install-recommends", "chromium");
}

function installWithPlaywright() {
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  return run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
}

/** The path of Chrome or Chromium: CHROME_PATH, else an installed one, else one installed now. */
export async function findBrowser(env = process.env) {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is "${env.CHROME_PATH}", which is not a program that can be run.`);
  }
  let browser = await installedBrowser(env);
  for (const install of [installWithApt, installWithPlaywright]) {
    if (!browser && install()) browser = await installedBrowser(env);
  }
  if (browser) return browser;
  throw new Error("Found no Chrome or Chromium, and could not install one. Install either, or set CHROME_PATH to it.");
}
