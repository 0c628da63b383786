import { h } from "../html.js";

const MARKED = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const MARGIN = 6;

export class TooltipManager {
  tooltip = h("aside", { id: "tooltip", role: "tooltip" });
  element = null;
  #timer;

  constructor() {
    document.body.append(this.tooltip);
    document.body.addEventListener("pointerover", ({ target }) => {
      const marked = target.closest(MARKED);
      if (this.element?.contains(target)) return;
      this.deactivate();
      if (marked) this.#timer = setTimeout(() => marked.isConnected && this.activate(marked), 500);
    });
  }

  activate(element, { text, html, direction, cssClass } = {}) {
    this.deactivate();
    const { tooltip, tooltipText, tooltipHtml, tooltipClass } = element.dataset;
    if (html instanceof HTMLElement) this.tooltip.replaceChildren(html);
    else if (html) this.tooltip.innerHTML = html;
    else if (text ?? tooltipText) this.tooltip.textContent = text ?? tooltipText;
    // Foundry reads `data-tooltip` as HTML, so users' text belongs in `data-tooltip-text`.
    else if (tooltipHtml || tooltip) this.tooltip.innerHTML = tooltipHtml ?? game.i18n.localize(tooltip);
    else this.tooltip.textContent = element.ariaLabel;
    this.element = element;
    this.tooltip.className = `active themed theme-dark ${cssClass ?? tooltipClass ?? ""}`;
    this.#place(direction ?? element.closest("[data-tooltip-direction]")?.dataset.tooltipDirection);
  }

  deactivate() {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
  }

  #place(direction) {
    const box = this.element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
    const [left, top] = {
      UP: [x, box.top - height - MARGIN],
      DOWN: [x, box.bottom + MARGIN],
      LEFT: [box.left - width - MARGIN, y],
      RIGHT: [box.right + MARGIN, y],
      CENTER: [x, y],
    }[direction ?? (box.bottom + height + MARGIN > innerHeight ? "UP" : "DOWN")];
    const clamp = (value, room) => `${Math.max(MARGIN, Math.min(value, room - MARGIN))}px`;
    Object.assign(this.tooltip.style, { left: clamp(left, innerWidth - width), top: clamp(top, innerHeight - height) });
  }
}
