import { h, iconButton, localize } from "../html.js";
import { ApplicationV2 } from "../applications/application.js";

const inOrder = (record) => Object.values(record).sort((a, b) => a.order - b.order);
const shown = (record) => Object.fromEntries(Object.entries(record).filter(([, entry]) => entry.visible !== false));

/** A control does not activate a layer by its name: its `onChange` must. */
export class SceneControls extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "scene-controls", tag: "aside", window: { frame: false, positioned: false } };

  #controls = {};
  #control = "tokens";
  #tools = {};

  get controls() {
    return this.#controls;
  }
  get control() {
    return this.#controls[this.#control] ?? null;
  }
  get tools() {
    return this.control?.tools ?? {};
  }
  get tool() {
    return this.tools[this.#tools[this.#control]] ?? null;
  }

  #prepare() {
    const own = Object.values(CONFIG.Canvas.layers).map(({ layerClass }) => layerClass.prepareSceneControls?.());
    const controls = Object.fromEntries(own.filter(Boolean).map((control) => [control.name, control]));
    Hooks.callAll("getSceneControlButtons", controls);
    const { control: active, tool } = this;
    this.#controls = shown(controls);
    // foundryvtt#12803, and CarlosFdez/world-explorer#59.
    if (game.release.generation < 14 && active && !shown(this.control?.tools ?? {})[tool.name])
      throw new Error(`On V13 the active control "${active.name}" and its active tool cannot be removed.`);
    for (const [name, control] of Object.entries(this.#controls)) {
      if (game.release.generation < 14 && !control.tools?.[control.activeTool]) {
        throw new Error(`On V13 the scene control "${name}" needs tools and an activeTool that is one of them.`);
      }
      control.tools = shown(control.tools ?? {});
      if (!(this.#tools[name] in control.tools)) this.#tools[name] = control.activeTool;
    }
  }

  async activate({ event = new Event("change"), control = this.#control, tool, toggles = {} } = {}) {
    if (!(control in this.#controls)) return;
    const before = { control: this.control, tool: this.tool };
    this.#control = control;
    if (tool in this.tools) this.#tools[control] = tool;
    const after = { control: this.control, tool: this.tool };
    if (before.tool !== after.tool) before.tool?.onChange?.(event, false);
    if (before.control !== after.control) {
      before.control?.onChange?.(event, false);
      after.control.onChange?.(event, true);
    }
    if (before.tool !== after.tool) {
      after.control.onToolChange?.(event, after.tool);
      after.tool?.onChange?.(event, true);
    }
    for (const [name, active] of Object.entries(toggles)) {
      this.tools[name].active = active;
      this.tools[name].onChange?.(event, active);
    }
    this.dispatchEvent(new Event("activate"));
    Hooks.callAll("activateSceneControls", this);
    // Within one group nothing is rendered, so no render hook fires (foundryvtt#11789, #12208).
    if (before.control === after.control) this.#showPressed();
    else await this.render();
  }

  #showPressed() {
    for (const button of this.element?.querySelectorAll("[data-tool]") ?? []) {
      const tool = this.tools[button.dataset.tool];
      button.setAttribute("aria-pressed", String(Boolean(tool?.toggle ? tool.active : tool === this.tool)));
    }
  }

  _configureRenderOptions(options) {
    if (options.isFirstRender || options.reset) this.#prepare();
  }

  #press(tool, event) {
    if (tool.button) tool.onChange?.(event, true);
    else if (tool.toggle) this.activate({ event, toggles: { [tool.name]: !tool.active } });
    else this.activate({ event, tool: tool.name });
  }

  async _renderHTML() {
    const button = (kind, entry, pressed, onclick) => {
      const attributes = { [`data-${kind}`]: entry.name, "aria-pressed": String(Boolean(pressed)) };
      const element = iconButton(localize(entry.title), entry.icon, onclick, attributes);
      element.classList.add("control", "ui-control");
      element.classList.toggle("toggle", Boolean(entry.toggle));
      return h("li", {}, element);
    };
    const control = (entry) =>
      button("control", entry, entry === this.control, (event) => this.activate({ event, control: entry.name }));
    const tool = (entry) =>
      button("tool", entry, entry.toggle ? entry.active : entry === this.tool, (event) => this.#press(entry, event));
    return [
      h(
        "menu",
        { id: "scene-controls-layers", "data-tooltip-direction": "RIGHT" },
        inOrder(this.#controls).map(control),
      ),
      h("menu", { id: "scene-controls-tools", "data-tooltip-direction": "RIGHT" }, inOrder(this.tools).map(tool)),
    ];
  }

  _replaceHTML(menus, content) {
    content.replaceChildren(...menus);
  }
}
