import { templatePath } from "../../foundry/module";
import { attempt, notify, words } from "../../foundry/words";
import { say } from "../../rules/text";
import type { Findings } from "../../selftest/findings";
import { LiveWindow } from "../live-window";
import { refusals } from "./preconditions";
import { reportOf, titleOf } from "./report";
import { runSelfTest } from "./start";

class TerrainSelfTest extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "living-terrain-selftest",
    classes: ["lt-upkeep", "lt-selftest"],
    window: { title: "LIVING_TERRAIN.selftest.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, top: 60 },
  };

  static override PARTS = { body: { template: templatePath("selftest") } };

  findings: Findings | undefined;
  #progress: { done: number; total: number; title: string } | undefined;
  #stopping = false;

  protected override _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    const context = {
      progress: this.#progress,
      stopping: this.#stopping,
      refusals: this.#progress ? [] : refusals().map(words),
      report: this.findings && reportOf(this.findings),
    };
    return Promise.resolve(context as object);
  }

  async start({ all }: { all: boolean }): Promise<void> {
    if (this.#progress) return;
    const show = (done: number, total: number, title: string) => {
      this.#progress = { done, total, title };
      attempt(this.render());
    };
    [this.findings, this.#stopping] = [undefined, false];
    try {
      const run = runSelfTest({
        all,
        shouldStop: () => this.#stopping,
        onProgress: (progress) => show(progress.done, progress.total, titleOf(progress)),
      });
      show(0, 1, words(say("selftest.preparing")));
      this.findings = await run;
    } finally {
      this.#progress = undefined;
      await this.render({ force: true });
    }
  }

  stop(): void {
    this.#stopping = true;
    attempt(this.render());
  }

  async #copy(): Promise<void> {
    const field = this.element.querySelector("textarea");
    field?.select();
    // A page that is served over plain HTTP has no clipboard.
    const { clipboard } = navigator as Partial<Navigator>;
    const copied = await clipboard?.writeText(field?.value ?? "").then(
      () => true,
      () => false,
    );
    notify("info", say(copied ? "selftest.copied" : "selftest.selected"));
  }

  protected override _onClickAction(_event: PointerEvent, { dataset: { action } }: HTMLElement): void {
    if (action === "start") attempt(this.start({ all: this.element.querySelector("[name=all]:checked") !== null }));
    else if (action === "stop") this.stop();
    else if (action === "copy") attempt(this.#copy());
  }

  protected override _onClose(): void {
    this.#stopping = true;
  }
}

const selfTestWindow = new TerrainSelfTest();
for (const hook of ["userConnected", "createScene", "deleteScene", "createActor", "deleteActor"] as const)
  Hooks.on(hook, () => attempt(selfTestWindow.render()));

export const openSelfTest = (): Promise<unknown> => selfTestWindow.render({ force: true });

export { recover } from "./start";
