import { MODULE, templatePath } from "../../foundry/module";
import { settings } from "../../foundry/settings";
import { words } from "../../foundry/words";
import { signed } from "../../rules/signed";
import { label, say } from "../../rules/text";
import { KINDS } from "../../rulesets/l5r/checks";
import { FACTS, type Facts, skillChoices } from "./guesses";
import type { PendingCheck } from "./pending-check";

// The part of the dice picker that is ours. What a player is shown never depends on a secret feature.

function offered(check: PendingCheck, facts: Facts, fact: string): boolean {
  if (fact === "invocation") return settings().get(MODULE, "l5r:invocations-are-ranged") === true;
  if (fact === "as-ranged") return facts.attack === true && check.skill !== "ranged" && Boolean(check.picker._target);
  if (fact === "critical") return facts.resist === true && !facts.defilement;
  return fact !== "defilement" || check.mayResistDefilement;
}

function viewOf(check: PendingCheck) {
  const { actual, known } = check.modifiers();
  const { lines, tn, dangerous } = game.user.isGM ? actual : known;
  const { value: base, hidden } = check.picker.object.difficulty;
  const { facts, skill } = check;
  const hurts = dangerous && !facts.critical;
  return {
    tn,
    open: check.open ?? (lines.length > 0 || dangerous || check.mayResistDefilement),
    total: words(
      hidden || lines.length === 0
        ? say(lines.length ? "l5r.picker.hidden" : "l5r.picker.unchanged")
        : say("l5r.picker.total", { base, tn }),
    ),
    lines: lines.map(({ source, amount, reason }) => ({
      source,
      reason: words(reason),
      amount: signed(amount),
      harder: amount > 0,
      on: !check.off.has(source),
      secret: !known.lines.some((line) => line.source === source && line.amount === amount),
    })),
    danger: hurts && { secret: !known.dangerous },
    skills: skillChoices(check.picker).map((id) => ({
      id,
      label: words(label("choice", `l5r:${id}`)),
      on: id === skill,
    })),
    facts: FACTS.filter((id) => offered(check, facts, id)).map((id) => ({
      id,
      label: words(KINDS.includes(id) ? label("choice", `l5r:${id}`) : say(`l5r.picker.fact.${id}`)),
      on: facts[id] === true,
    })),
  };
}

function take(check: PendingCheck, { dataset: { line, fact, skill }, checked }: HTMLInputElement): void {
  if (line && checked) check.off.delete(line);
  else if (line) check.off.add(line);
  if (fact) check.corrections[fact] = checked;
  if (skill) check.chosenSkill = skill;
}

/** Puts an empty section before the picker's Roll button, and returns what fills it. */
export function addSection(check: PendingCheck, button: HTMLElement, fail: (error: unknown) => void): () => void {
  const form = button.closest("form");
  form?.querySelector(".lt-picker")?.remove();
  const section = button.ownerDocument.createElement("section");
  // The system's windows are parchment in both themes.
  section.className = "lt-picker theme-light";
  button.before(section);

  async function draw(focused?: string): Promise<void> {
    const view = viewOf(check);
    section.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("l5r/picker"), view);
    // The roll ignores this field, so it can show the result while the picker keeps the base.
    const die = form?.querySelector<HTMLInputElement>('input[name="difficulty.value"]');
    if (die) die.value = String(view.tn);
    if (focused) section.querySelector<HTMLElement>(focused)?.focus();
    if (section.isConnected) check.picker.setPosition({ height: "auto" });
  }

  section.addEventListener("change", ({ target }) => {
    const input = target as HTMLInputElement;
    take(check, input);
    check.open = true;
    const [key, id] = Object.entries(input.dataset)[0] ?? [];
    draw(`[data-${key}="${id}"]`).catch(fail);
  });
  section.addEventListener("click", (event) => {
    const summary = (event.target as HTMLElement).closest("summary");
    if (!summary) return;
    event.preventDefault();
    check.open = !summary.parentElement?.hasAttribute("open");
    draw("summary").catch(fail);
  });
  return () => void draw().catch(fail);
}
