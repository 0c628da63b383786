import { lstatSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Refusal } from "./command.js";
import { generatedFolders, manifest, readJson, root } from "./module.js";

const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const entryAt = (path) => lstatSync(path, { throwIfNoEntry: false });

function dataFolder(given) {
  if (!isFolder(given)) throw new Refusal(`${given} is not a folder. Give Foundry's user data folder.`);
  const names = readdirSync(given).filter((name) => !name.startsWith("."));
  if (names.includes("Data")) return join(given, "Data");
  if (basename(given) === "Data" || ["modules", "systems", "worlds"].some((name) => names.includes(name))) return given;
  // Foundry fills an empty user data folder when it first starts.
  if (names.length === 0 || names.includes("Config")) return join(given, "Data");
  throw new Refusal(`${given} is not Foundry's user data folder: it holds neither Data nor modules.`);
}

function holdsThisModule(folder) {
  try {
    return readJson(folder, "module.json").id === manifest.id;
  } catch {
    return false;
  }
}

function obstacleAt(target) {
  const entry = entryAt(target);
  if (!entry) return undefined;
  if (entry.isSymbolicLink()) return "is a link to somewhere else";
  if (!entry.isDirectory()) return "is not a folder";
  if (entryAt(join(target, ".git"))) return "is a git checkout";
  if (readdirSync(target).length > 0 && !holdsThisModule(target)) return `is not ${manifest.title}`;
}

/** Where the module belongs, given Foundry's user data folder or its Data folder. Refuses a place that is taken. */
export function installFolder(given) {
  const data = dataFolder(given);
  const file = [data, join(data, "modules")].find((path) => entryAt(path) && !isFolder(path));
  if (file) throw new Refusal(`${file} is not a folder. Nothing was changed.`);
  const target = join(data, "modules", manifest.id);
  if (isFolder(target) && realpathSync(target) === realpathSync(root)) return root;
  const obstacle = obstacleAt(target);
  if (obstacle) throw new Refusal(`${target} ${obstacle}. Nothing was changed: move it away and try again.`);
  return target;
}

function refuseLinks(target, path) {
  if (path === ".") return;
  refuseLinks(target, dirname(path));
  if (entryAt(join(target, path))?.isSymbolicLink()) {
    throw new Refusal(`${join(target, path)} is a link to somewhere else. Nothing was changed.`);
  }
}

/** Writes `files` (bytes by path) over an earlier install, keeping any file that its owner added beside ours. */
export function install(files, target) {
  if (target === root) return;
  for (const path of files.keys()) refuseLinks(target, path);
  // LevelDB would read an old pack's files as part of the new one.
  for (const folder of generatedFolders) rmSync(join(target, folder), { recursive: true, force: true });
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(target, path)), { recursive: true });
    writeFileSync(join(target, path), bytes);
  }
}
