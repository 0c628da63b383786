const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const keyOf = (node: Node): string =>
  `${node.nodeName}/${(node as Element).getAttribute?.("data-key") ?? (node as HTMLInputElement).name ?? ""}/${
    node.nodeName === "OPTION" ? (node as HTMLOptionElement).value : ""
  }`;

function patchAttributes(shown: Element, fresh: Element): void {
  const input = shown as HTMLInputElement;
  const typing = shown.matches("input:focus") && input.value !== input.defaultValue;
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Whether a section is folded is the user's business.
    if (name === "open" || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
    if (name === "checked" || name === "selected") Object.assign(shown, { [name]: value !== null });
    if (name === "value" && shown.nodeName === "INPUT" && !typing) input.value = value ?? "";
  }
}

function patchChildren(shown: Node, fresh: Node): void {
  const spare = [...shown.childNodes];
  const pairs = [...fresh.childNodes].map((node) => {
    const index = spare.findIndex((old) => old.nodeType === node.ELEMENT_NODE && keyOf(old) === keyOf(node));
    return { node, old: index < 0 ? undefined : spare.splice(index, 1)[0] };
  });
  // What goes is removed first, so that what stays need not move: moving an element takes its focus.
  for (const old of spare) old.remove();
  for (const [index, { node, old }] of pairs.entries()) {
    const there = shown.childNodes[index] ?? null;
    if (there !== old) shown.insertBefore(old ?? node, there);
    if (!old) continue;
    patchAttributes(old as Element, node as Element);
    patchChildren(old, node);
  }
}

/**
 * A window that is rendered while somebody is using it. Foundry swaps a part for a new one, which loses what is half
 * typed, shuts an open list and swallows a click in progress; this changes only what differs. Elements are matched by
 * `data-key` or `name`, else by order. They outlive a render, so listen on the window and not on them.
 */
export class LiveWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: { isFirstRender?: boolean },
  ): void {
    if (options.isFirstRender) return super._replaceHTML(result, content, options);
    for (const [id, fresh] of Object.entries(result)) {
      const shown = this.parts[id];
      if (shown) patchChildren(shown, fresh);
    }
  }
}
