import { templatePath } from "../../foundry/module";
import { changeSetting, setting } from "../../foundry/settings";
import { asDocument, flagPath } from "../../foundry/stored";
import { isRepositioning } from "../../foundry/read/movers";
import { attempt, words } from "../../foundry/words";
import { say } from "../../rules/text";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The modes that switch the rules off. A banner shows each while it is on, so that nobody forgets it. */
export const MODES = {
  reposition: {
    icon: "fa-solid fa-up-down-left-right",
    active: () => isRepositioning(game.user),
    set: (on: boolean) => asDocument(game.user).update({ [flagPath("repositioning")]: on }),
  },
  pause: {
    icon: "fa-solid fa-circle-pause",
    active: () => setting("paused"),
    set: (on: boolean) => changeSetting("paused", on),
  },
};

const activeModes = () => Object.entries(MODES).filter(([, { active }]) => active());

/** A frame round the screen that names the active modes. */
class ModeBanner extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "lt-modes",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: {
      off: (_event: Event, { dataset }: HTMLElement) => attempt(MODES[dataset.mode as keyof typeof MODES].set(false)),
    },
  };

  static override PARTS = { modes: { template: templatePath("palette/modes") } };

  protected override _prepareContext(): Promise<Record<string, unknown>> {
    const modes = activeModes().map(([mode, { icon }]) => ({ mode, icon, text: words(say(`scene.modes.${mode}`)) }));
    return Promise.resolve({ modes, isGM: game.user.isGM });
  }
}

const banner = new ModeBanner();

export const showModes = (): Promise<unknown> =>
  activeModes().length ? banner.render({ force: true }) : banner.close();
