import { systemAdapter } from "../../foundry/system-adapter";
import { templatePath } from "../../foundry/module";
import { hasActor } from "../../foundry/read/characters";
import { enabledIds, isBuiltIn } from "../../foundry/rulesets";
import { mappedPaths } from "../../foundry/settings";
import { attempt, words } from "../../foundry/words";
import { saveAnswer } from "../../foundry/events/saved-answers";
import type { Id } from "../../rules/ids";
import { rulesetName, say } from "../../rules/text";
import { FIELDS_PARTIAL, fieldRows, labelOf } from "../fields";
import { LiveWindow } from "../live-window";
import { addMenu } from "../menu";
import { SAVED_ANSWERS_PARTIAL, savedAnswerRows } from "../saved-answers";
import { choicesIn, listedRulesets, saveChoices, storedSettings, valueIds } from "./choices";
import { judgePath, numberPaths } from "./paths";

/** Whether the game system has a place of its own for a value, judging by the tokens at hand. */
const systemKeeps = (id: Id): boolean =>
  (canvas.scene?.tokens.contents ?? []).some(
    (token) => hasActor(token) && systemAdapter().value(id, token) !== undefined,
  );

function pathRow(id: Id, typed: Readonly<Record<Id, string>>) {
  const verdict = judgePath(id, typed);
  return {
    id,
    label: labelOf("value", id),
    path: mappedPaths()[id] ?? "",
    placeholder: words(say(systemKeeps(id) ? "rulesMenu.path.system" : "rulesMenu.path.module")),
    verdict: verdict && { level: verdict.level, text: words(verdict.text) },
  };
}

class TerrainRulesMenu extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "living-terrain-rules",
    tag: "form",
    classes: ["lt-rules-menu"],
    window: { title: "LIVING_TERRAIN.rulesMenu.title", icon: "fa-solid fa-book" },
    position: { width: 560, top: 50 },
  };

  static override PARTS = {
    form: { template: templatePath("rules-menu"), templates: [FIELDS_PARTIAL, SAVED_ANSWERS_PARTIAL] },
  };

  protected override _prepareContext() {
    const { enabled, paths } = choicesIn(this.element ?? undefined);
    const listed = listedRulesets();
    // Rulesets may share a value, which is listed under the first of them only.
    const homeOf = (value: Id) => [...enabled, ...listed].find((ruleset) => valueIds(ruleset).includes(value));
    const rulesets = listed.map((ruleset) => {
      const { id, name, settings = [] } = ruleset;
      const builtIn = isBuiltIn(id);
      return {
        id,
        name: words(name ?? rulesetName(id)),
        builtIn,
        stored: !builtIn || enabledIds().includes(id),
        ticked: enabled.includes(ruleset),
        usual: systemAdapter().rulesets.includes(id),
        settings: builtIn ? fieldRows(id, settings, storedSettings(ruleset), { prefix: `${id}/` }) : [],
        paths: valueIds(ruleset)
          .filter((value) => homeOf(value) === ruleset)
          .map((value) => pathRow(value, paths)),
      };
    });
    return Promise.resolve({ rulesets, suggestions: numberPaths(), saved: savedAnswerRows(undefined) });
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", () => attempt(this.render()));
    this.element.addEventListener("click", ({ target }) => {
      const topic = (target as Element).closest<HTMLElement>("[data-use=withdraw]")?.dataset.id;
      if (topic) attempt(saveAnswer(undefined, topic, null).then(() => this.render()));
    });
    return Promise.resolve();
  }

  protected override _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    attempt(saveChoices(this.element).then(() => this.close()));
    return Promise.resolve();
  }
}

export function registerRulesMenu(): void {
  const menu = new TerrainRulesMenu();
  addMenu("rules", "fa-solid fa-book", () => menu.render({ force: true }));
}
