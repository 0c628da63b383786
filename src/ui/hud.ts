import { attempt, words } from "../foundry/words";
import type { Text } from "../rules/text";

export interface HudButton {
  readonly id: string;
  /** Font Awesome classes. */
  readonly icon: string;
  readonly title: Text;
  visible(token: TokenDocument): boolean;
  /** An error that it throws or rejects with is shown to the user. */
  onClick(token: TokenDocument): unknown;
}

/** Adds a button to the left column of the Token HUD. Call it once, from `init` on. */
export function addHudButton(button: HudButton): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const token = hud.document;
    // A render may keep part of the last one.
    element.querySelector(`[data-lt-hud="${button.id}"]`)?.remove();
    if (!token || !button.visible(token)) return;
    const control = Object.assign(document.createElement("button"), { type: "button", className: "control-icon" });
    control.dataset.ltHud = button.id;
    control.ariaLabel = control.dataset.tooltipText = words(button.title);
    control.append(Object.assign(document.createElement("i"), { className: button.icon, inert: true }));
    control.addEventListener("click", () => {
      // Foundry's keys, such as T to target, do nothing while a form's button has the focus.
      control.blur();
      attempt(Promise.resolve().then(() => button.onClick(token)));
    });
    (element.querySelector(".col.left") ?? element).append(control);
  });
}
