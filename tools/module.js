import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's root, which is also the module's folder. */
export const root = fileURLToPath(new URL("..", import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

export const manifest = readJson(root, "module.json");
