import { Catalogue } from "../rules/catalogue";
import { type Id, qualify } from "../rules/ids";
import type { Ruleset } from "../rules/ruleset";
import { say } from "../rules/text";
import { builtInRulesets, isBuiltIn, loadRulesets } from "../rulesets";
import { addStatusEffect, showIcon, statusEffects } from "./versions";
import { systemAdapter } from "./system-adapter";
import { load } from "./loading";
import { iconPath, MODULE } from "./module";
import { setting, settings } from "./settings";
import { VERSION } from "./stored";
import { attempt, warnOnce, words } from "./words";

const builtIn = new Map<string, Ruleset>();
let custom: typeof import("./custom") | undefined;
let current = new Catalogue([]);

/** The GM's choice, or the game system's default if that has no ruleset that this version knows. Unknown ids stay in. */
export function enabledIds(): readonly string[] {
  const chosen = [setting("rulesets")].flat() as string[];
  return chosen.some(isBuiltIn) ? chosen : [...systemAdapter().rulesets, ...chosen];
}

/** The enabled rulesets, and the world's own terrain. */
export const catalogue = (): Catalogue => current;

/** The built-in rulesets that have been loaded, enabled or not. */
export const loadedRulesets = (): Ruleset[] => Object.keys(builtInRulesets).flatMap((id) => builtIn.get(id) ?? []);

/** For windows that show every ruleset. A ruleset's own settings are registered as it arrives. */
export async function loadBuiltIn(ids?: readonly string[]): Promise<void> {
  for (const ruleset of await loadRulesets(ids)) {
    if (builtIn.has(ruleset.id)) continue;
    builtIn.set(ruleset.id, ruleset);
    for (const { id, initial } of ruleset.settings ?? []) {
      const type = typeof initial === "boolean" ? Boolean : typeof initial === "number" ? Number : String;
      // They are edited with the rulesets, so that those of other games stay out of sight.
      const data = { scope: "world", config: false, type, default: initial, onChange: rulesChanged };
      settings().register(MODULE, qualify(ruleset.id, id), data);
    }
  }
}

/** Until what the new rules need has been loaded, the old ones stand. */
export function rulesChanged(): void {
  const missing = enabledIds().filter((id) => isBuiltIn(id) && !builtIn.has(id));
  const needsCustom = !custom && [setting("custom-terrains")].flat().length > 0;
  if (missing.length || needsCustom) {
    const parts = Promise.all([
      loadBuiltIn(missing),
      needsCustom && import("./custom").then((part) => (custom = part)),
    ]);
    return attempt(load(parts, rulesChanged));
  }
  for (const id of enabledIds()) if (!isBuiltIn(id)) warnOnce(say("stored.unknownRuleset", { id: JSON.stringify(id) }));
  const enabled = loadedRulesets().filter(({ id }) => enabledIds().includes(id));
  current = new Catalogue([...enabled, ...(custom?.customRulesets(new Catalogue(enabled)) ?? [])]);
  Hooks.callAll("livingTerrain.rulesChanged");
}

/** What every effect of one status has, in the Token HUD and on an actor. */
export function statusEffect(id: Id): { name: string; img: string; description: string } {
  const rules = catalogue();
  return {
    name: words(rules.name("status", id)),
    img: iconPath(rules.get("status", id).icon),
    description: `<p>${foundry.utils.escapeHTML(words(rules.rule("status", id)))}</p>`,
    ...showIcon(),
  };
}

/** Puts the enabled statuses in the Token HUD. The others are hidden, because taking one out corrupts V14's list. */
export function listStatuses(): void {
  const listed = new Map(statusEffects().map((status) => [status.id, status]));
  const wanted = [...catalogue().all("status").keys()].filter((id) => systemAdapter().statuses.listed(id));
  for (const [id, status] of listed) {
    if (MODULE in ((status as { flags?: object }).flags ?? {})) Object.assign(status, { hud: wanted.includes(id) });
  }
  for (const id of wanted) {
    const status = { id, ...statusEffect(id), hud: true, flags: { [MODULE]: { version: VERSION, status: id } } };
    if (listed.has(id)) Object.assign(listed.get(id) ?? {}, status);
    else addStatusEffect(status);
  }
}
