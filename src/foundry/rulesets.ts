import { Catalogue } from "../rules/catalogue";
import { type Id, qualify } from "../rules/ids";
import type { Ruleset } from "../rules/ruleset";
import { builtInRulesets } from "../rulesets";
import { addStatusEffect, showIcon } from "./core";
import { host } from "./host";
import { iconPath, MODULE } from "./module";
import { setting, settings } from "./settings";
import { VERSION } from "./stored";
import { words } from "./words";

const sources: (() => readonly Ruleset[])[] = [];
const listeners: (() => void)[] = [];
let cached: Catalogue | undefined;

/** Adds rulesets that are always enabled, such as a world's own. Call `rulesChanged` when they change. */
export function addRulesets(source: () => readonly Ruleset[]): void {
  sources.push(source);
}

export function enabledIds(): readonly string[] {
  const chosen = setting("rulesets");
  return chosen.length ? chosen : host().rulesets;
}

export function catalogue(): Catalogue {
  return (cached ??= new Catalogue([
    ...builtInRulesets.filter(({ id }) => enabledIds().includes(id)),
    ...sources.flatMap((source) => source()),
  ]));
}

export function onRulesChange(listener: () => void): void {
  listeners.push(listener);
}

export function rulesChanged(): void {
  cached = undefined;
  for (const listener of listeners) listener();
}

/** The rulesets' own settings. They are edited with the rulesets, so that those of other games stay out of sight. */
export function registerRulesetSettings(): void {
  for (const ruleset of builtInRulesets) {
    for (const { id, initial } of ruleset.settings ?? []) {
      const type = typeof initial === "boolean" ? Boolean : typeof initial === "number" ? Number : String;
      const data = { scope: "world", config: false, type, default: initial, onChange: rulesChanged };
      settings().register(MODULE, qualify(ruleset.id, id), data);
    }
  }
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
  const listed = new Map(Object.values(CONFIG.statusEffects).map((status) => [status.id, status]));
  const wanted = [...catalogue().all("status").keys()].filter((id) => host().statuses.listed(id));
  for (const [id, status] of listed) {
    if (MODULE in ((status as { flags?: object }).flags ?? {})) Object.assign(status, { hud: wanted.includes(id) });
  }
  for (const id of wanted) {
    const status = { id, ...statusEffect(id), hud: true, flags: { [MODULE]: { version: VERSION, status: id } } };
    if (listed.has(id)) Object.assign(listed.get(id) ?? {}, status);
    else addStatusEffect(status);
  }
}
