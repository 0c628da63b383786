import type { SystemAdapter } from "../foundry/system-adapter";
import { generic } from "./generic";

/** By game system id. */
const adapters: Readonly<Record<string, (() => Promise<SystemAdapter>) | undefined>> = {
  dnd5e: async () => (await import("./dnd5e/index")).dnd5e,
  pf2e: async () => (await import("./pf2e/index")).pf2e,
  l5r5e: async () => (await import("./l5r5e/index")).l5r5e,
  exaltedthird: async () => (await import("./exaltedthird/index")).exaltedthird,
};

export const adapterFor = async (system: string): Promise<SystemAdapter> => (await adapters[system]?.()) ?? generic;
