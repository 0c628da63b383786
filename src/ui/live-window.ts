import morphdom from "morphdom";
import { isTag } from "./elements";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** morphdom needs keys that are unique in the whole tree, so an element's key starts with that of its parent. */
function keysBelow(parent: Element, keys = new Map<Node, string>()): Map<Node, string> {
  const counts: Record<string, number> = {};
  for (const child of parent.querySelectorAll(":scope > :not(option)")) {
    const name = `${child.tagName}:${child.getAttribute("data-key") ?? child.getAttribute("name")}`;
    keys.set(child, `${keys.get(parent)}/${name}:${(counts[name] = (counts[name] ?? 0) + 1)}`);
    keysBelow(child, keys);
  }
  return keys;
}

/** What the user has entered or unfolded stays, unless the template now gives that control another value. */
function keepInput(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (isTag(shown, "details")) fresh.toggleAttribute("open", shown.open);
  if (isTag(shown, "input") && isTag(fresh, "input")) {
    const typing = shown.matches(":focus") && shown.value !== shown.defaultValue;
    if (shown.defaultValue !== fresh.defaultValue && !typing) shown.value = fresh.value;
    if (shown.defaultChecked !== fresh.defaultChecked) shown.checked = fresh.checked;
  }
  if (isTag(shown, "select") && shown.innerHTML !== fresh.innerHTML) {
    const [preset, freshPreset] = [shown, fresh].map((list) => list.querySelector("[selected]")?.getAttribute("value"));
    const { value } = shown;
    shown.innerHTML = fresh.innerHTML;
    if (preset === freshPreset && [...shown.options].some((option) => option.value === value)) shown.value = value;
  }
  return !shown.isEqualNode(fresh);
}

function morph(shown: HTMLElement, fresh: HTMLElement): void {
  const [old, next, focused] = [keysBelow(shown), keysBelow(fresh), shown.querySelector<HTMLElement>(":focus")];
  // morphdom would move the later siblings of an element that has gone, and moving an element takes its focus.
  const wanted = new Set(next.values());
  for (const [node, key] of old) if (!wanted.has(key)) node.parentNode?.removeChild(node);
  morphdom(shown, fresh, {
    childrenOnly: true,
    getNodeKey: (node) => old.get(node) ?? next.get(node),
    onBeforeElUpdated: keepInput,
    // This also stops morphdom from resetting the control.
    onBeforeElChildrenUpdated: (element) => !element.matches("input, select"),
  });
  if (focused !== shown.ownerDocument.activeElement) focused?.focus({ preventScroll: true });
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
      if (shown) morph(shown, fresh);
    }
  }
}
