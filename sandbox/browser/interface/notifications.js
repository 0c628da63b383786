import { h } from "../html.js";

const LIFETIME = 5000;

export class Notifications {
  /** Not Foundry's: everything that was shown, for tests to read after it has gone. */
  shown = [];

  notify(message, type = "info", { localize = false, format, permanent = false, escape = true } = {}) {
    let text = message instanceof Error ? message.message : String(message);
    if (format) {
      const safe = (value) => (escape ? Handlebars.escapeExpression(value) : value);
      text = game.i18n.format(
        text,
        Object.fromEntries(Object.entries(format).map(([key, value]) => [key, safe(value)])),
      );
    } else if (localize) text = game.i18n.localize(text);
    const element = h(`li.notification.${type}`, { onclick: () => element.remove() });
    // As in Foundry, a message is HTML: only the values given in `format` are escaped.
    element.innerHTML = text;
    document.getElementById("notifications").append(element);
    if (!permanent) setTimeout(() => element.remove(), LIFETIME);
    const id = this.shown.push({ type, message: element.textContent });
    return { id, type, message: text, element, remove: () => element.remove() };
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  remove(notification) {
    notification.remove();
  }
}
