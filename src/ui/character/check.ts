import { catalogue } from "../../foundry/rulesets";
import { reasonOf, words } from "../../foundry/words";
import type { Character } from "../../rules/character";
import { assess, type Checks, refusalOfOutcome } from "../../rules/checks";
import type { Field, Values } from "../../rules/fields";
import { qualify } from "../../rules/ids";
import { signed } from "../../rules/signed";
import { fieldRows, labelOf, readFieldForm } from "../fields";
import { aimedAt, type View } from "./view";

const prefixOf = (ruleset: string): string => `${ruleset}/check/`;

export function checkFieldsOf(ruleset: string, form: ParentNode): Values {
  const { fields = [], outcome = [] } = catalogue().ruleset(ruleset).checks ?? {};
  return readFieldForm([...fields, ...outcome], form, prefixOf(ruleset));
}

function workingOf({ form, target }: View, who: Character, { declare, hasOutcome }: Checks) {
  const ruleset = who.play.scope;
  try {
    const fields = checkFieldsOf(ruleset, form);
    const request = { token: who.id, ruleset, fields, target: target?.id ?? null };
    const { totals, lines, refused } = assess(who.play, request);
    const reason = refused ?? refusalOfOutcome(who.play, request);
    const modifiers = new Set([...Object.keys(totals), ...lines.map(({ modifier }) => modifier)]);
    const rows = [...modifiers].map((modifier) => {
      const own = lines.filter((line) => line.modifier === modifier);
      const total = totals[modifier] ?? null;
      // A total that is more than the sum of its lines, such as a target number, is a number and not a change.
      const isChange = total === own.reduce((sum, { amount }) => sum + amount, 0);
      return {
        modifier,
        label: labelOf("modifier", qualify(ruleset, modifier)),
        total: total === null ? "" : isChange ? signed(total) : String(total),
        lines: own.map(({ amount, reason }) => ({ amount: signed(amount), reason: words(reason) })),
      };
    });
    const action = declare && target && declare.when(fields) ? qualify(ruleset, declare.action) : undefined;
    return {
      totals: rows.filter(({ total, lines }) => total || lines.length),
      ...(hasOutcome?.(fields) === false && { finishes: false }),
      refused: reason !== undefined && words(reason),
      overridable: game.user.isGM,
      declare: action && { id: action, label: labelOf("action", action) },
    };
  } catch (error) {
    return { refused: words(reasonOf(error)) };
  }
}

/** One ruleset's check, as `templates/character/check.hbs` draws it. */
export function checkOf(view: View, who: Character, checks: Checks) {
  const ruleset = who.play.scope;
  const rows = (fields: readonly Field[] = []) =>
    fieldRows(ruleset, fields, aimedAt(fields, view), { prefix: prefixOf(ruleset), scene: view.scene });
  return {
    fields: rows(checks.fields),
    outcome: rows(checks.outcome),
    finishes: checks.finish !== undefined,
    ...workingOf(view, who, checks),
  };
}
