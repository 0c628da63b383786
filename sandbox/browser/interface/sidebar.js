import { ApplicationV2 } from "../applications/application.js";
import { h, iconButton } from "../html.js";

/** A tab whose `_renderHTML` gives its children. It is drawn again after any of the hooks in `static HOOKS`. */
export class SidebarTab extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "section", classes: ["sidebar-tab"], window: { frame: false, positioned: false } };
  static HOOKS = [];

  async _onFirstRender() {
    for (const hook of this.constructor.HOOKS) Hooks.on(hook, () => void this.render());
  }

  _replaceHTML(children, content) {
    content.replaceChildren(...children.filter(Boolean));
  }
  _insertElement(element) {
    document.getElementById("sidebar").append(element);
  }
}

export const changesOf = (...types) =>
  types.flatMap((type) => ["create", "update", "delete"].map((action) => action + type));

export class Sidebar {
  #tabs;
  element = h("aside", { id: "sidebar" });

  constructor(tabs) {
    this.#tabs = tabs;
  }

  async render(initial) {
    const button = ({ id, title, options }) =>
      iconButton(title, options.window.icon, () => this.changeTab(id), { "data-tab": id });
    this.element.append(h("nav", {}, this.#tabs.map(button)));
    document.getElementById("interface").append(this.element);
    for (const tab of this.#tabs) await tab.render({ force: true });
    this.changeTab(initial);
  }

  changeTab(id) {
    for (const tab of this.#tabs) {
      tab.element.hidden = tab.id !== id;
      this.element.querySelector(`nav [data-tab="${tab.id}"]`).ariaPressed = tab.id === id;
    }
    if (id === "chat") ui.chat.scrollBottom();
  }
}
