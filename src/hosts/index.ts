import type { Host } from "../foundry/host";
import { generic } from "./generic";
import { l5r5e } from "./l5r5e";

/** By game system id. */
const adapters: Readonly<Record<string, Host | undefined>> = {
  // One to a line.
  l5r5e,
};

export const hostFor = (system: string): Host => adapters[system] ?? generic;
