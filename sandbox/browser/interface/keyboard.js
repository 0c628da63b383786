const MODIFIERS = {
  Control: (event) => event.ctrlKey || event.metaKey,
  Shift: (event) => event.shiftKey,
  Alt: (event) => event.altKey,
};
const NORMAL = 1;

export class Keybindings {
  actions = new Map();
  #initialized = false;

  register(namespace, action, config) {
    if (this.#initialized) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, {
      editable: [],
      uneditable: [],
      precedence: NORMAL,
      ...config,
      namespace,
    });
  }

  get(namespace, action) {
    const config = this.actions.get(`${namespace}.${action}`);
    if (!config) throw new Error("This is not a registered keybind action");
    return [...config.uneditable, ...config.editable];
  }

  initialize() {
    this.#initialized = true;
  }
}

export class Keyboard {
  downKeys = new Set();
  #held = [];

  constructor() {
    window.addEventListener("keydown", (event) => this.#onKey(event, false));
    window.addEventListener("keyup", (event) => this.#onKey(event, true));
  }

  /** While this is true, no keybinding fires. A button counts only when it belongs to a form. */
  get hasFocus() {
    const element = document.activeElement;
    const { keyboardFocus } = element.dataset;
    if (keyboardFocus !== undefined) return keyboardFocus !== "false";
    return (
      element.matches("input, select, textarea") ||
      element.isContentEditable ||
      Boolean(element.matches("button") && element.form)
    );
  }

  isModifierActive(modifier) {
    return this.#held.some((held) => held.toUpperCase() === modifier.toUpperCase());
  }

  #onKey(event, up) {
    const modifiers = (this.#held = Object.keys(MODIFIERS).filter((name) => MODIFIERS[name](event)));
    this.downKeys[up ? "delete" : "add"](event.code);
    if (this.hasFocus) return;
    const [isControl, isShift, isAlt] = Object.values(MODIFIERS).map((test) => test(event));
    const context = { event, key: event.code, isControl, isShift, isAlt, modifiers, up, repeat: event.repeat };
    const inOrder = [...game.keybindings.actions].sort(([, a], [, b]) => a.precedence - b.precedence);
    for (const [action, config] of inOrder) {
      if ((config.restricted && !game.user.isGM) || (event.repeat && !config.repeat)) continue;
      const pressed = ({ key, modifiers: required = [] }) =>
        key === event.code &&
        (up ||
          (required.every((name) => modifiers.includes(name)) &&
            modifiers.every(
              (name) => required.includes(name) || config.reservedModifiers?.includes(name) || key.startsWith(name),
            )));
      if (![...config.uneditable, ...config.editable].some(pressed)) continue;
      if ((up ? config.onUp : config.onDown)?.({ ...context, action })) return event.preventDefault();
    }
  }
}
