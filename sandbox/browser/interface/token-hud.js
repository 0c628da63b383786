import { ApplicationV2 } from "../applications/application.js";
import { h, iconButton, localize } from "../html.js";

export class TokenHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };

  object = null;
  #palette = false;

  get document() {
    return this.object?.document;
  }
  get actor() {
    return this.document?.actor;
  }

  bind(token) {
    this.object = token;
    this.#palette = false;
    return this.render({ force: true });
  }

  close(options) {
    this.object = null;
    return super.close(options);
  }

  _canRender() {
    return Boolean(this.object);
  }

  _insertElement(element) {
    document.getElementById("hud").append(element);
  }

  #statuses() {
    const statuses = Object.values(CONFIG.statusEffects).filter(({ hud }) => hud !== false);
    const control = ({ id, name, img }) =>
      h(this.actor?.statuses.has(id) ? "img.effect-control.active" : "img.effect-control", {
        ...{ src: img, alt: localize(name), "data-status-id": id, "data-tooltip-text": localize(name) },
        onclick: () => this.actor?.toggleStatusEffect(id),
      });
    return h(
      `div.palette.status-effects${this.#palette ? ".active" : ""}`,
      { "data-palette": "effects" },
      statuses.map(control),
    );
  }

  async _prepareContext() {
    return { token: this.document };
  }

  async _renderHTML({ token }) {
    const button = (label, icon, active, onclick) => {
      const element = iconButton(label, `fa-solid ${icon}`, onclick);
      element.className = active ? "control-icon active" : "control-icon";
      return element;
    };
    const togglePalette = () => {
      this.#palette = !this.#palette;
      this.render();
    };
    const onchange = ({ target }) => token.update({ elevation: Number(target.value) || 0 });
    const { isTargeted } = token.object;
    const { width, height } = token.getSize();
    Object.assign(this.element.style, {
      left: `${token.x}px`,
      top: `${token.y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    return [
      h(
        "div.col.left",
        {},
        h("input", { name: "elevation", value: token.elevation, "aria-label": "Elevation", onchange }),
      ),
      h("div.col.middle"),
      h(
        "div.col.right",
        {},
        game.user.isGM &&
          button("Toggle Visibility", "fa-eye-slash", token.hidden, () => token.update({ hidden: !token.hidden })),
        button("Assign Status Effects", "fa-heart-pulse", this.#palette, togglePalette),
        this.#statuses(),
        button("Toggle Target", "fa-bullseye", isTargeted, () =>
          token.object.setTarget(!isTargeted, { releaseOthers: false }),
        ),
      ),
    ];
  }

  _replaceHTML(columns, content) {
    content.replaceChildren(...columns);
  }
}
