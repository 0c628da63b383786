import type { Host } from "../foundry/host";
import { generic } from "./generic";

/** By game system id. */
const adapters: Readonly<Record<string, Host | undefined>> = {
  // One to a line.
};

export const hostFor = (system: string): Host => adapters[system] ?? generic;
