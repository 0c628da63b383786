import { host } from "../../foundry/host";
import { MODULE } from "../../foundry/module";
import { catalogue, enabledIds, loadedRulesets } from "../../foundry/rulesets";
import { changeSetting, setting, settings } from "../../foundry/settings";
import type { Values } from "../../rules/fields";
import { type Id, type Json, qualify, same } from "../../rules/ids";
import type { Ruleset } from "../../rules/ruleset";
import { BadInput, say } from "../../rules/text";
import { isBuiltIn } from "../../rulesets";
import { readFieldForm } from "../fields";
import { judgePath } from "./paths";

/** A world's own rulesets are always on, and are listed only if they have values to map. */
export const listedRulesets = (): Ruleset[] => [
  ...loadedRulesets(),
  ...catalogue().rulesets.filter(({ id, values }) => !isBuiltIn(id) && values?.length),
];

export const valueIds = ({ id, values = [] }: Ruleset): Id[] => values.map((value) => qualify(id, value.id));

export const storedSettings = ({ id, settings: fields = [] }: Ruleset): Values =>
  Object.fromEntries(fields.map((field) => [field.id, settings().get(MODULE, qualify(id, field.id)) as Json]));

const input = (form: ParentNode | undefined, name: string) =>
  form?.querySelector<HTMLInputElement>(`[name="${CSS.escape(name)}"]`);

/** The rulesets that are ticked and the paths typed for them; what the form does not have is as it is stored. */
export function choicesIn(form: ParentNode | undefined): { enabled: Ruleset[]; paths: Record<Id, string> } {
  const enabled = listedRulesets().filter(
    ({ id }) => !isBuiltIn(id) || (input(form, `enabled/${id}`)?.checked ?? enabledIds().includes(id)),
  );
  const typed = (id: Id) => input(form, `path/${id}`)?.value.trim() ?? setting("value-paths")[id] ?? "";
  return { enabled, paths: Object.fromEntries(enabled.flatMap(valueIds).map((id) => [id, typed(id)])) };
}

/** Saves all of the form, or throws `BadInput` and saves none. What is stored for other rulesets stays. */
export async function saveChoices(form: ParentNode): Promise<void> {
  const { enabled, paths } = choicesIn(form);
  const builtIn = enabled.filter(({ id }) => isBuiltIn(id));
  if (builtIn.length === 0) throw new BadInput(say("rulesMenu.noRuleset"));
  for (const id of Object.keys(paths)) {
    const verdict = judgePath(id, paths);
    if (verdict?.level === "error") throw new BadInput(say("rulesMenu.notSaved", { reason: verdict.text }));
  }
  const changed = builtIn.flatMap((ruleset) => {
    const stored = storedSettings(ruleset);
    return Object.entries(readFieldForm(ruleset.settings ?? [], form, `${ruleset.id}/`))
      .filter(([id, value]) => !same(value, stored[id]))
      .map(([id, value]) => [qualify(ruleset.id, id), value] as const);
  });
  for (const [id, value] of changed) await settings().set(MODULE, id, value);

  const mapped = Object.fromEntries(Object.entries({ ...setting("value-paths"), ...paths }).filter(([, path]) => path));
  if (!same(mapped, setting("value-paths"))) await changeSetting("value-paths", mapped);

  const ids = [...builtIn.map(({ id }) => id), ...setting("rulesets").filter((id) => !isBuiltIn(id))];
  // An empty list goes on following the game system.
  const chosen = same(ids.toSorted(), host().rulesets.toSorted()) ? [] : ids;
  if (!same(chosen, setting("rulesets"))) await changeSetting("rulesets", chosen);
}
