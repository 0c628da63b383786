// A small imitation of the l5r5e system, written from the shapes of its data. It runs in Node and in a browser.

export const documentTypes = {
  Actor: { character: {}, npc: {}, army: {} },
  Item: { armor: {}, weapon: {}, technique: {}, peculiarity: {}, army_cohort: {} },
};

const GROUPS = { fitness: "martial", meditation: "martial", melee: "martial", ranged: "martial", theology: "scholar" };

function rollClass({ ChatMessage }) {
  return class Roll {
    constructor(l5r5e) {
      this.l5r5e = l5r5e;
    }

    /** Every step is a new roll with a shallow copy of the data, in a new message. */
    async step(changes) {
      const next = new Roll({ ...this.l5r5e, ...changes });
      await next.toMessage();
      return next;
    }

    keep({ strife = 0, successes = 0 }) {
      return this.step({ rnkEnded: true, summary: { strife, totalSuccess: successes } });
    }

    toMessage() {
      const l5r5e = { ...this.l5r5e, actor: { uuid: this.l5r5e.actor.uuid } };
      return ChatMessage.create({ content: "A roll", rolls: [{ l5r5e }] });
    }
  };
}

function pickerClass({ Hooks, game }, document) {
  return class DicePickerDialog {
    constructor({ actor, item = null, target = null, ringId = "fire", difficulty = 2, ...options }) {
      Object.assign(this, { _actor: actor, _item: item, _target: target });
      this.object = {
        ring: { id: ringId },
        difficulty: { value: difficulty, hidden: options.difficultyHidden ?? false },
        isInitiativeRoll: options.isInitiativeRoll ?? false,
      };
      this.skills = options.skillsList?.split(",") ?? [options.skillId];
      this.pick(this.skills[0], !options.skillsList);
    }

    /** An NPC's roll from a list names only the group. */
    pick(id, exact = false) {
      this.object.skill = { id: this._actor.type === "npc" && !exact ? "" : id, cat: GROUPS[id] ?? "social" };
    }

    markup() {
      const { value, hidden } = this.object.difficulty;
      const buttons = (key, ids) => ids.map((id) => `<button type="button" data-${key}="${id}">${id}</button>`);
      const tn = `${buttons("add", ["-1"])}<input name="difficulty.value" value="${value}" readonly>${buttons("add", ["+1"])}`;
      return `<form><p>${buttons("ring", ["air", "fire"]).join("")}${buttons("pick", this.skills).join("")}</p>
        <p>${hidden ? "" : tn}</p><button type="submit">Roll</button></form>`;
    }

    render() {
      this.element ??= document.body.appendChild(document.createElement("dialog"));
      this.element.setAttribute("open", "");
      this.element.setAttribute("style", "z-index: 200; top: 100px; width: 420px");
      this.element.innerHTML = this.markup();
      game.l5r5e.pickers.add(this);
      this.element.firstChild.addEventListener("click", (event) => this.clicked(event));
      Hooks.callAll("renderDicePickerDialog", this, [this.element.firstChild]);
      return this;
    }

    clicked(event) {
      if (event.target.tagName !== "BUTTON") return;
      event.preventDefault();
      const { ring, pick, add } = event.target.dataset;
      if (!(ring ?? pick ?? add)) return void this._updateObject();
      if (ring) this.object.ring.id = ring;
      if (pick) this.pick(pick);
      if (add) this.object.difficulty.value = Math.min(9, Math.max(0, this.object.difficulty.value + Number(add)));
      this.render();
    }

    async _updateObject() {
      await Promise.resolve();
      const { value: difficulty, hidden: difficultyHidden } = this.object.difficulty;
      // Until dice are kept, the summary counts them all.
      const start = { rnkEnded: false, summary: { strife: 9, totalSuccess: 9 } };
      game.l5r5e.lastRoll = new game.l5r5e.RollL5r5e({ actor: this._actor, difficulty, difficultyHidden, ...start });
      await game.l5r5e.lastRoll.toMessage();
      await this.close();
    }

    setPosition() {}

    async close() {
      game.l5r5e.pickers.delete(this);
      this.element.remove();
    }
  };
}

export function install(globals, document) {
  const { game, CONFIG, Hooks } = globals;
  Hooks.once("init", () => {
    game.l5r5e = {
      RollL5r5e: rollClass(globals),
      DicePickerDialog: pickerClass(globals, document),
      pickers: new Set(),
    };
    game.settings.register("l5r5e", "initiative-encounter", { scope: "world", type: String, default: "skirmish" });
    const grid = { scope: "world", type: Object, default: { enabled: false } };
    game.settings.register("l5r5e", "tactical-grid-settings-world", grid);
    CONFIG.statusEffects = [{ id: "afflicted", name: "Afflicted", system: { id: "a-journal-entry" } }];
  });
}
