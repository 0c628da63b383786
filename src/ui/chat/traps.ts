import { isUndone, storedEntries } from "../../foundry/events/entry";
import { submitEvent } from "../../foundry/network/commands";
import { terrainOf } from "../../foundry/read/terrain-index";
import { catalogue } from "../../foundry/rulesets";
import { attempt, notify, words } from "../../foundry/words";
import { say } from "../../rules/text";

/** Adds Reveal, Disarm and Reset for each secret placement that acted or was noticed in a card's events. */
export function offerTraps(html: HTMLElement, scene: Scene, group: string): void {
  const entries = storedEntries(scene).filter((entry) => entry.group === group && !isUndone(entry));
  for (const id of new Set(entries.flatMap(({ traps }) => traps ?? []))) {
    const placement = terrainOf(scene).get(id);
    if (!placement) continue;
    const [footer, name] = [document.createElement("footer"), document.createElement("small")];
    name.textContent = words(catalogue().name("terrain", placement.terrain));
    footer.className = "lt-trap";
    footer.append(name);
    for (const how of ["reveal", "disarm", "reset"] as const) {
      const button = document.createElement("button");
      Object.assign(button, { type: "button", className: "lt-button", textContent: words(say(`trap.button.${how}`)) });
      button.addEventListener("click", () => {
        button.disabled = true;
        const done = submitEvent(scene, { type: "trap", placement: id, how }).finally(() => (button.disabled = false));
        attempt(done.then(({ refused }) => refused !== undefined && notify("info", refused)));
      });
      footer.append(button);
    }
    html.querySelector(".lt-card")?.append(footer);
  }
}
