import { parseHTML } from "linkedom";
import { openWorld } from "../world.js";
import { documentTypes, install } from "./system.js";

const blankPage = () => parseHTML("<html><body></body></html>").document;

/** An open dice picker, as its user sees it. */
class Dialog {
  constructor(table, seat, picker) {
    Object.assign(this, { table, seat, picker });
  }

  #all = (selector) => [...this.picker.element.querySelectorAll(selector)];

  get markup() {
    return this.picker.element.innerHTML;
  }

  get lines() {
    return this.#all(".lt-picker-line").map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  }

  get tn() {
    return Number(this.#all('[name="difficulty.value"]')[0].value);
  }

  get ticked() {
    return this.#all(".lt-chip [checked]").map(({ dataset }) => dataset.fact ?? dataset.skill);
  }

  async click(selector) {
    const [element] = this.#all(selector);
    const { Event } = element.ownerDocument.defaultView;
    element.checked = !element.hasAttribute("checked");
    element.dispatchEvent(new Event(element.tagName === "INPUT" ? "change" : "click", { bubbles: true }));
    await this.table.world.settle();
  }

  async roll() {
    await this.click('[type="submit"]');
    return this.seat.game.l5r5e.lastRoll;
  }
}

/** A table on the imitated system, with a player, `pat`, who owns Ana at [0, 0]. Bo is the GM's, at [3, 0]. */
export async function openRokugan(options = {}) {
  const system = { id: "l5r5e", version: "1.13.2", documentTypes, install: (globals) => install(globals, blankPage()) };
  const table = await openWorld({ players: ["pat"], system, ...options });

  table.addCharacter = (name, at, { type = "character", items = [], ...data } = {}) =>
    table.addToken(name, at, { actorData: { type, items, system: { fatigue: { value: 0 } } }, ...data });

  table.dialogs = (seat) => [...seat.game.l5r5e.pickers].map((picker) => new Dialog(table, seat, picker));

  table.pick = async (seat, name, { target, item, actor = seat.token(name).actor, ...rest } = {}) => {
    const given = { actor, target: target && seat.token(target), item: item && actor.items.getName(item), ...rest };
    new seat.game.l5r5e.DicePickerDialog({ skillId: "fitness", ...given }).render(true);
    await table.world.settle();
    return table.dialogs(seat).at(-1);
  };

  table.give = (name, ...items) => table.run(table.gm.token(name).actor.createEmbeddedDocuments("Item", items));
  table.setSystem = (key, value) => table.run(table.gm.game.settings.set("l5r5e", key, value));

  await table.addCharacter("Ana", [0, 0], { owner: "pat", disposition: 1 });
  await table.addCharacter("Bo", [3, 0], { type: "npc", actorLink: false, disposition: -1 });
  return table;
}
