import type { Host } from "../foundry/host";
import { generic } from "./generic";

/** By game system id. */
const adapters: Readonly<Record<string, (() => Promise<Host>) | undefined>> = {
  dnd5e: async () => (await import("./dnd5e")).dnd5e,
  pf2e: async () => (await import("./pf2e")).pf2e,
  l5r5e: async () => (await import("./l5r5e")).l5r5e,
  exaltedthird: async () => (await import("./exaltedthird")).exaltedthird,
};

export const hostFor = async (system: string): Promise<Host> => (await adapters[system]?.()) ?? generic;
