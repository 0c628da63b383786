import { MODULE } from "../../foundry/module";
import { loadBuiltIn } from "../../foundry/rulesets";
import { settings } from "../../foundry/settings";
import { attempt } from "../../foundry/words";

/** Adds a GM's button to Foundry's settings. Its words are `name`, `label` and `hint` below `menu.<key>`. */
export function addMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  // Foundry wants the window's class now, so it is given one that only loads the real window.
  class Opener extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      attempt(open());
      return Promise.resolve(this);
    }
  }
  settings().registerMenu(MODULE, key, {
    name: `LIVING_TERRAIN.menu.${key}.name`,
    label: `LIVING_TERRAIN.menu.${key}.label`,
    hint: `LIVING_TERRAIN.menu.${key}.hint`,
    icon,
    type: Opener,
    restricted: true,
  });
}

export function registerRulesMenu(): void {
  addMenu("rules", "fa-solid fa-book", async () => {
    await loadBuiltIn();
    return (await import("./window")).openRulesMenu();
  });
}
