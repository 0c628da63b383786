import * as v from "valibot";
import { MODULE } from "../../foundry/module";
import { reportUnknownDialog } from "../../foundry/network/warnings";
import { PendingCheck } from "./pending-check";
import { isAutomated, rollerOf } from "./rollers";
import { whileRolling } from "./rolls";
import { addSection } from "./section";
import type { Picker } from "./system";

const pickerSchema = v.object({
  object: v.object({
    ring: v.object({ id: v.string() }),
    skill: v.object({ id: v.string(), cat: v.string() }),
    difficulty: v.object({ value: v.pipe(v.number(), v.finite()), hidden: v.boolean() }),
  }),
  _actor: v.nullable(v.object({})),
  _updateObject: v.function(),
  setPosition: v.function(),
});

const checks = new WeakMap<Picker, PendingCheck>();
/**
 * The pickers that show the module's section. Only their rolls get terrain's TN, so that no change goes unexplained.
 */
const shown = new Map<Picker, { button: HTMLElement; draw: () => void }>();

function giveUp(picker: Picker, error?: unknown): void {
  if (error) console.warn(`${MODULE} |`, error);
  shown.get(picker)?.button.parentElement?.querySelector(".lt-picker")?.remove();
  shown.delete(picker);
  reportUnknownDialog();
}

/** Puts terrain's TN in the picker for the length of the roll, and then restores the base TN. */
async function rollWith(check: PendingCheck, roll: () => Promise<unknown>): Promise<unknown> {
  const { picker } = check;
  const { difficulty } = picker.object;
  const { value, hidden } = difficulty;
  const draws = shown.get(picker);
  if (!draws || !isAutomated()) return roll();
  try {
    const { actual, known } = check.modifiers();
    // A TN that the shown lines do not add up to would tell what the secret feature does.
    Object.assign(difficulty, { value: actual.tn, hidden: hidden || actual.tn !== known.tn });
  } catch (error) {
    giveUp(picker, error);
  }
  shown.delete(picker);
  try {
    return await whileRolling(check, roll);
  } finally {
    Object.assign(difficulty, { value, hidden });
    shown.set(picker, draws);
  }
}

export function follow(picker: Picker, token = rollerOf(picker._actor)): PendingCheck | undefined {
  if (checks.has(picker) || !token?.parent) return checks.get(picker);
  const check = new PendingCheck(picker, token as PendingCheck["token"]);
  const roll = picker._updateObject.bind(picker);
  picker._updateObject = (...submission) => rollWith(check, () => roll(...submission));
  checks.set(picker, check);
  return check;
}

export function redrawPickers(): void {
  for (const [picker, { button, draw }] of shown) {
    if (button.isConnected) draw();
    else shown.delete(picker);
  }
}

/** The picker renders afresh after every click in it. `html` is jQuery, or in the fork an element. */
export function onRender(picker: Picker, html: HTMLElement | ArrayLike<HTMLElement>): void {
  shown.delete(picker);
  if (!isAutomated()) return;
  const root = "querySelector" in html ? html : html[0];
  const button = root?.querySelector<HTMLElement>('button[type="submit"]');
  if (!button || !v.safeParse(pickerSchema, picker).success) return giveUp(picker);
  const check = follow(picker);
  if (!check) return;
  const draw = addSection(check, button, (error) => giveUp(picker, error));
  shown.set(picker, { button, draw });
  draw();
}
