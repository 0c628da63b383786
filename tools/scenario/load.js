import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readFile } from "./runner.js";

const UNREADABLE = { ENOENT: "there is no such file", EISDIR: "it is a folder", EACCES: "permission is denied" };

function attempt(trouble, read) {
  try {
    return read();
  } catch (error) {
    throw new Error(`${trouble}: ${UNREADABLE[error.code] ?? error.message}`, { cause: error });
  }
}

export function loadFile(path) {
  const text = attempt("cannot be read", () => readFileSync(path, "utf8"));
  const data = attempt("is not YAML", () => parse(text, { merge: true, maxAliasCount: 10_000 }));
  return attempt("is not a scenario file", () => readFile(data));
}
