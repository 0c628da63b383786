/** Builds an element. Children that are strings stay text, and an attribute named `onx` is a listener. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const icon = (classes) => h("i", { class: classes, inert: true, "aria-hidden": "true" });

export function iconButton(label, classes, onclick, attributes = {}) {
  const named = { type: "button", "aria-label": label, "data-tooltip-text": label };
  return h("button.icon", { ...named, onclick, ...attributes }, icon(classes));
}

export const textButton = (label, classes, onclick) => h("button", { type: "button", onclick }, icon(classes), label);

export function fromHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function select(choices, selected, attributes = {}) {
  const option = ([value, label]) => h("option", { value, selected: value === String(selected) }, label);
  return h("select", attributes, Object.entries(choices).map(option));
}

let groups = 0;

export function formGroup(label, input, hint) {
  input.id ||= `field-${++groups}`;
  const readout = input.type === "range" && h("output", {}, input.value);
  if (readout) input.addEventListener("input", () => (readout.value = input.value));
  const parts = [
    h("label", { for: input.id }, label),
    h("div.form-fields", {}, input, readout),
    hint && h("p.hint", {}, hint),
  ];
  return h("div.form-group", {}, parts);
}

export const localize = (key) => (key ? game.i18n.localize(key) : "");
