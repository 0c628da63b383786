import type { Host } from "../foundry/host";
import { dnd5e } from "./dnd5e";
import { exaltedthird } from "./exaltedthird";
import { generic } from "./generic";
import { pf2e } from "./pf2e";
import { l5r5e } from "./l5r5e";

/** By game system id. */
const adapters: Readonly<Record<string, Host | undefined>> = {
  // One to a line.
  dnd5e,
  pf2e,
  l5r5e,
  exaltedthird,
};

export const hostFor = (system: string): Host => adapters[system] ?? generic;
