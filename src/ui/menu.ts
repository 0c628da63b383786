import { MODULE } from "../foundry/module";
import { settings } from "../foundry/settings";
import { attempt } from "../foundry/words";

/** Adds a GM's button to Foundry's settings. Its words are `name`, `label` and `hint` below `menu.<key>`. */
export function addMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  // Foundry makes a new instance of a menu's class for each click. This class opens the one real window instead.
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
