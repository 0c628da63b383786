import { addCharacterSection } from "../../foundry/panel-sections";

export function registerAffinities(): void {
  addCharacterSection("realms", async () => (await import("./affinities")).affinitySection, "affinity:");
}
