import { templatePath } from "../../foundry/module";
import { runningCombats } from "../../foundry/read/combats";
import { catalogue } from "../../foundry/rulesets";
import { words } from "../../foundry/words";
import { hasUsualTime } from "../../rules/clocks";
import { listOf, type Values } from "../../rules/fields";
import { type Id, rulesetOf, same } from "../../rules/ids";
import { say } from "../../rules/text";
import { fieldRows, FIELDS_PARTIAL, readFieldForm } from "../fields";
import { fieldsOf, partsOf } from "../placing/paint/entries";
import { exemptions } from "./exempt";

// A placement's options, as the drop dialog, the palette and the behaviour's sheet all ask for them.

export const OPTION_PARTIALS = [
  FIELDS_PARTIAL,
  templatePath("palette/options"),
  templatePath("palette/swatch"),
  templatePath("palette/height"),
];

const PREFIX = "option-";

const plainFields = (id: Id) => fieldsOf(id).filter((field) => field.id !== "exempt");

/** For `templates/palette/options.hbs`. A compact form has its switches in a row, and its hints as tooltips. */
export function optionForm(id: Id, values: Values, { scene, compact }: { scene: Scene | null; compact: boolean }) {
  const rows = fieldRows(rulesetOf(id), plainFields(id), values, { prefix: PREFIX, scene });
  const flags = compact ? rows.filter(({ control }) => control === "checkbox") : [];
  return {
    rows: rows.filter((row) => !flags.includes(row)).map((row) => (compact ? { ...row, hint: "" } : row)),
    flags,
    exempt: exemptions(listOf(values.exempt), scene),
  };
}

const ticked = (form: ParentNode) => [...form.querySelectorAll<HTMLInputElement>("[name=exempt]:checked")];

/** Reads the form's options. Options at their initial value are left out, as in stored data. Throws `BadInput`. */
export function readOptions(id: Id, form: ParentNode): Values {
  const fields = plainFields(id);
  const values = readFieldForm(fields, form, PREFIX);
  const given = fields.filter((field) => !same(values[field.id] ?? [], field.initial ?? []));
  const exempt = ticked(form).map(({ value }) => value);
  return {
    ...Object.fromEntries(given.map((field) => [field.id, values[field.id] ?? []])),
    ...(exempt.length > 0 && { exempt: exempt.sort() }),
  };
}

/** Terrain that a GM lays with no combat running is prepared: it has no usual time. */
export const isPreparing = (scene: Scene | null): boolean => !scene || runningCombats(scene).length === 0;

/** Says in the form who is exempt, and how long the terrain lasts if no time is typed. */
export function summariseOptions(id: Id, form: ParentNode, prepared: boolean): void {
  const exempt = ticked(form).map(({ parentElement }) => parentElement?.textContent?.trim());
  form.querySelector(".lt-exempted")?.replaceChildren(exempt.join(", ") || words(say("options.nobody")));
  const rounds = form.querySelector<HTMLInputElement>(`[name=${PREFIX}rounds]`);
  if (!rounds) return;
  const switches = plainFields(id).filter(({ type }) => type === "boolean" || type === "choice");
  const values = readFieldForm(switches, form, PREFIX);
  const times = partsOf(id)
    .map((part) => catalogue().get("terrain", part))
    .flatMap((terrain) => (prepared && hasUsualTime(terrain, values) ? [] : (terrain.lasts?.(values) ?? [])));
  const endless = values.permanent === true || times.length === 0;
  rounds.disabled = values.permanent === true;
  rounds.placeholder = words(endless ? say("options.forEver") : say("options.usually", { rounds: Math.max(...times) }));
}
