import { systemAdapter } from "../../foundry/system-adapter";
import { templatePath } from "../../foundry/module";
import { battlefieldOf } from "../../foundry/read/battlefield";
import { catalogue } from "../../foundry/rulesets";
import { submitAndNotify } from "../../foundry/network/commands";
import { idle } from "../../foundry/network/submit";
import { attempt, words } from "../../foundry/words";
import { qualify, shortId } from "../../rules/ids";
import { survey } from "../../rules/resolve";
import { say } from "../../rules/text";
import { useDials } from "../dial";
import { fieldRows, FIELDS_PARTIAL, readFieldForm } from "../fields";
import { shareKeyboard } from "../keys";
import { LiveWindow } from "../live-window";
import { nameOfRuleset } from "../placing/paint/entries";

/** The viewed scene's switches. Each takes effect as it is changed. */
class SceneSwitches extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "lt-switches",
    tag: "form",
    classes: ["lt-switches"],
    window: { title: "LIVING_TERRAIN.keys.switches", icon: "fa-solid fa-sliders", contentClasses: ["standard-form"] },
    position: { width: 380 },
  };

  static override PARTS = {
    form: { template: templatePath("palette/switches"), templates: [FIELDS_PARTIAL], scrollable: [""] },
  };

  protected override _prepareContext(): Promise<Record<string, unknown>> {
    const { scene } = canvas;
    if (!scene) return Promise.resolve({});
    const groups = survey(battlefieldOf(scene)).each(({ id, switches = [] }, play) => {
      const values = Object.fromEntries(switches.map((field) => [field.id, play.switch(field.id)]));
      const rows = fieldRows(id, switches, values, { prefix: `${id}:`, scene }).map((row) => {
        const locked = systemAdapter().switch(scene, qualify(id, row.id)) !== undefined;
        return { locked, rows: [locked ? { ...row, hint: words(say("scene.bySystem")) } : row] };
      });
      return { name: nameOfRuleset(id), switches: rows };
    });
    return Promise.resolve({ scene: scene.name, groups: groups.filter(({ switches }) => switches.length) });
  }

  protected override _onFirstRender(): Promise<void> {
    useDials(this.element);
    return Promise.resolve(shareKeyboard(this.element));
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    const input = target as HTMLInputElement;
    if (canvas.scene && input.reportValidity()) attempt(this.#flip(canvas.scene, input.name));
  }

  async #flip(scene: Scene, id: string): Promise<void> {
    const short = shortId(id);
    const values = readFieldForm([catalogue().get("switch", id)], this.element, id.slice(0, -short.length));
    submitAndNotify(scene, { type: "switch", switches: { [id]: values[short] ?? null } });
    // If the change was refused, this puts the stored values back in the form.
    await idle();
    await this.render();
    this.form?.reset();
  }
}

const switches = new SceneSwitches();

const refresh = (): void => void (switches.rendered && attempt(switches.render()));

Hooks.on("livingTerrain.rulesChanged", refresh);
for (const hook of ["canvasReady", "updateScene", "updateCombat"] as const) Hooks.on(hook, refresh);

export const openSwitches = (): Promise<unknown> => switches.render({ force: true });
