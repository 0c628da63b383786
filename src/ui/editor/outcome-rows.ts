import { words } from "../../foundry/words";
import { abilityName, damageName } from "../../rules/recipes/outcomes";
import { MOMENTS, MOST_OUTCOMES, type Outcome } from "../../rules/recipes/schema";
import { say } from "../../rules/text";
import { markChoices, NATIVE, rowChoices, valueChoices } from "./choices";
import type { Control, Controls } from "./controls";
import { valueIn } from "./draft";
import { pasted } from "./effects";

const MARKS = ["status", "effect"];
const BLOWS = ["damage", ...MARKS, "end", "value", "stop"];
const ALL = ["damage", ...MARKS, "save", "toll", "end", "value", "stop"];

/** A list of outcomes as `templates/editor/outcomes.hbs` draws it. */
interface OutcomeList {
  readonly path: string;
  readonly label: string;
  readonly rows: readonly { path: string; type: string; title: string; controls: Control[]; lists: OutcomeList[] }[];
  readonly offers: readonly { type: string; label: string }[];
}

const titleOf = (type: string): string => words(say(`editor.outcome.${type === "condition" ? "status" : type}`));

function controlsOf(form: Controls, path: string, outcome: Outcome): Control[] {
  const own = (kind: Control["kind"], key: string, more?: Partial<Control>) =>
    form.make(kind, `${path}.${key}`, key, more);
  const value = () => form.choose(`${path}.value`, "value", valueChoices());
  const untilLeft = () => (path.startsWith("inside.") ? [] : [own("checkbox", "untilLeft")]);
  switch (outcome.type) {
    case "damage": {
      const type = { value: words(damageName(outcome.damageType)), list: `${form.windowId}-damage` };
      return [own("text", "dice"), own("words", "damageType", type), own("checkbox", "half")];
    }
    case "status":
    case "condition": {
      const chosen = outcome.type === "status" ? outcome.status : NATIVE + outcome.condition;
      return [form.choose(path, "status", markChoices(), { kind: "mark", value: chosen }), ...untilLeft()];
    }
    case "effect": {
      const control = own("effect", "effect", { value: outcome.effect.name, uuid: pasted.get(outcome.effect) ?? "" });
      const fault = control.fault && !control.value ? words(say("editor.effect.none")) : control.fault;
      return [{ ...control, fault }, ...untilLeft()];
    }
    case "end":
      return [form.choose(`${path}.status`, "status", rowChoices("status"))];
    case "value":
      return [value(), own("text", "dice"), own("checkbox", "lose")];
    case "toll":
      return [own("number", "amount"), value()];
    case "save": {
      const ability = { value: words(abilityName(outcome.ability)), list: `${form.windowId}-ability` };
      return [own("words", "ability", ability), own("number", "dc")];
    }
    case "stop":
      return [];
  }
}

function listAt(form: Controls, path: string, label: string, types: readonly string[]): OutcomeList {
  const outcomes = valueIn(form.draft, path) as Outcome[];
  const rows = outcomes.map((outcome, index) => {
    const [own, { type }] = [`${path}.${index}`, outcome];
    const branches = type === "save" ? ["fail", "pass"] : type === "toll" ? ["otherwise"] : [];
    const lists = branches.map((key) => listAt(form, `${own}.${key}`, words(say(`editor.branch.${key}`)), BLOWS));
    return { path: own, type, title: titleOf(type), controls: controlsOf(form, own, outcome), lists };
  });
  const offers = outcomes.length < MOST_OUTCOMES ? types.map((type) => ({ type, label: titleOf(type) })) : [];
  return { path, label, rows, offers };
}

export const outcomeLists = (form: Controls): OutcomeList[] =>
  [...MOMENTS, "inside"].map((moment) =>
    listAt(form, moment, words(say(`editor.moment.${moment}`)), moment === "inside" ? MARKS : ALL),
  );
