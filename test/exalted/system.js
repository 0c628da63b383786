// A small imitation of the exaltedthird system, written from the shapes of its data and the order of its roller's steps.
// It imports nothing, so that a page can load it too.

const STATUSES = ["prone", "blind", "grappled", "grappling", "surprised"];

const has = (actor, status) => actor.effects.some((effect) => effect.statuses.has(status));
const rides = (actor) => actor.system.mount?.mounted === true;
const onslaughtOf = (actor) => actor.effects.find((effect) => effect.flags.exaltedthird?.statusId === "onslaught");

/** `attackDice` is what this release takes off an attack for each status. `edit` may alter the roller's class. */
export function exaltedthird({ attackDice = { prone: -3, grappled: -1 }, edit = () => undefined } = {}) {
  return {
    id: "exaltedthird",
    version: "5.0.0",
    documentTypes: { Actor: { character: {}, npc: {} }, Item: { charm: {}, specialty: {}, weapon: {} } },
    install(globals) {
      const { CONFIG, Hooks, game } = globals;
      CONFIG.Item.documentClass = class extends CONFIG.Item.documentClass {
        activate() {
          return this.update({ "system.active": !this.system.active });
        }
      };
      CONFIG.Actor.documentClass.prototype.actionRoll = async function (data) {
        game.rollForm = await new game.exaltedthird.RollForm(this, {}, {}, data).render(true);
      };
      Hooks.once("init", () => {
        CONFIG.statusEffects = STATUSES.map((id) => ({ id, name: id, img: "icons/svg/mystery-man.svg" }));
        game.settings.register("exaltedthird", "calculateOnslaught", { scope: "world", type: Boolean, default: true });
        game.exaltedthird = { RollForm: rollerClass(globals, attackDice) };
        edit(game.exaltedthird.RollForm);
      });
    },
  };
}

function rollDataOf(attacker, { actor }, close, combatant) {
  const shared = (has(actor, "grappled") || has(actor, "grappling") ? -2 : 0) + (has(actor, "surprised") ? -2 : 0);
  const lofty = close && rides(actor) && !rides(attacker) ? 1 : 0;
  const parry = (actor.system.parry?.value ?? 0) + shared + lofty - (has(actor, "prone") ? 1 : 0);
  const evasion = (actor.system.evasion?.value ?? 0) + shared + lofty - (has(actor, "prone") ? 2 : 0);
  return {
    ...{ parry, evasion, defense: Math.max(0, parry, evasion), defenseType: parry > evasion ? "parry" : "evasion" },
    hardness: combatant?.initiative < 0 ? 0 : (actor.system.hardness?.value ?? 0),
    diceModifier: close && rides(attacker) && !rides(actor) ? 1 : 0,
    damageModifier: 0,
  };
}

function rollerClass({ foundry, game }, attackDice) {
  const combatantOf = (actor) => actor.id && game.combats.contents[0]?.combatants.find((c) => c.actorId === actor.id);

  return class RollForm extends foundry.applications.api.ApplicationV2 {
    static DEFAULT_OPTIONS = {
      tag: "form",
      position: { width: 700, height: 160 },
      form: { handler: RollForm.submitted, submitOnChange: true },
    };

    /** The test puts the successes of the next roll here, and reads what each step met from `seen`. */
    successes = 0;
    seen = {};

    constructor(actor, options, _object, { saved, weapon, ...data }) {
      super(options);
      const start = {
        diceModifier: 0,
        attackType: "withering",
        addedCharms: [],
        onslaughtAddition: 1,
        ability: "melee",
      };
      const range = weapon?.weapontype === "ranged" ? "short" : "close";
      const damage = { damageDice: 0, decisiveDamageType: "initiative" };
      const form = { ...start, range, damage, ...structuredClone(saved), ...data, targets: {} };
      Object.assign(this, { actor, object: form });
      form.characterInitiative = form.originalInitiative = combatantOf(actor)?.initiative ?? 0;
      if (form.rollType !== "accuracy") return;
      if (form.attackType === "decisive") form.damage.damageDice += form.characterInitiative;
      for (const [status, dice] of Object.entries(attackDice)) if (has(actor, status)) form.diceModifier += dice;
      for (const target of game.user.targets) {
        target.rollData = rollDataOf(actor, target, form.range === "close", combatantOf(target.actor));
        form.unexpectedAttack = has(target.actor, "surprised");
        form.targets[target.id] = target;
      }
    }

    static async submitted({ type }) {
      if (type === "submit") {
        await this._resolveRoll();
        const next = { accuracy: "damage", damage: "damageResults" }[this.object.rollType];
        if (next) this.object.rollType = next;
        else await this.close();
      }
      await this.render();
    }

    async _renderHTML() {
      return `<footer class="form-footer"><button type="submit">Roll ${await this._assembleDicePool(true)}</button></footer>`;
    }

    _replaceHTML(html, content) {
      content.querySelector("footer")?.remove();
      content.insertAdjacentHTML("beforeend", html);
    }

    async roll() {
      await this._resolveRoll();
      return true;
    }

    getSavedRollData() {
      return { ...this.object, targets: null, target: null };
    }

    async _assembleDicePool() {
      const { diceModifier, targetSpecificDiceMod = 0, rollType } = this.object;
      const speed = rollType === "rush" && rides(this.actor) ? this.actor.system.mount.speedbonus.value : 0;
      return 10 + diceModifier + targetSpecificDiceMod + speed;
    }

    async _assembleDamagePool() {
      return this.object.damage.damageDice + this.object.targetSpecificDamageMod;
    }

    async _resolveRoll() {
      const form = this.object;
      const targets = Object.values(form.targets);
      for (const target of targets) {
        const { defense, hardness, defenseType, diceModifier, damageModifier } = target.rollData;
        Object.assign(form, {
          target,
          defense,
          hardness,
          isClash: defenseType === "clash",
          targetSpecificSuccessMod: 0,
        });
        Object.assign(form, { targetSpecificDiceMod: diceModifier, targetSpecificDamageMod: damageModifier });
        await this._attackRoll();
      }
      if (targets.length === 0) await this.#rollPool();
      if (form.rollType !== "accuracy" && form.rollType !== "damage") await this._updateRollerResources();
    }

    async #rollPool() {
      const { defense, hardness, targetSpecificSuccessMod: successes = 0 } = this.object;
      this.object.diceRollTotal = this.successes + successes;
      Object.assign(this.seen, { dice: await this._assembleDicePool(false), successes, defense, hardness });
    }

    async _attackRoll() {
      const { rollType, target, diceRollTotal, defense, isClash, onslaughtAddition } = this.object;
      if (rollType === "accuracy") return this.#rollPool();
      if (rollType === "damage")
        return Object.assign(this.seen, {
          hit: diceRollTotal >= defense,
          defense,
          isClash,
          damage: await this._assembleDamagePool(false),
        });
      if (!onslaughtAddition || !game.settings.get("exaltedthird", "calculateOnslaught")) return undefined;
      const present = onslaughtOf(target.actor);
      const value = Number(present?.changes[0].value ?? 0) - onslaughtAddition;
      const changes = ["evasion", "parry"].map((name) => ({ key: `system.${name}.value`, mode: 2, value }));
      await present?.delete();
      const effect = { name: "Onslaught", flags: { exaltedthird: { statusId: "onslaught" } }, changes };
      return target.actor.createEmbeddedDocuments("ActiveEffect", [effect]);
    }

    async _updateRollerResources() {
      const { characterInitiative, rollType, diceRollTotal } = this.object;
      const initiative = characterInitiative + (rollType === "joinBattle" ? diceRollTotal : 0);
      await combatantOf(this.actor)?.update({ initiative });
    }
  };
}
