// Likenesses of dnd5e and pf2e, written from the shapes of their data and the members that the adapters call.

const DND5E_CONDITIONS = ["burning", "poisoned", "prone", "restrained", "blinded"];

export const conditionId = (id) => `dnd5e${id}`.padEnd(16, "0").slice(0, 16);

export const creature5e = ({ hp = {}, ignores = [], ...traits } = {}) => ({
  system: {
    abilities: { str: { mod: 0 }, dex: { mod: 3 }, con: { mod: 0 } },
    attributes: { hp: { value: 20, max: 20, temp: null, ...hp }, movement: { ignoredDifficultTerrain: ignores } },
    traits: Object.fromEntries(["ci", "di", "dr", "dv"].map((key) => [key, { value: traits[key] ?? [] }])),
  },
});

function actors5e({ CONFIG, Hooks, Roll }) {
  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    prepareDerivedData() {
      const { system } = this;
      if (this.type === "vehicle" || !system.traits) return;
      system.isCreature = true;
      for (const trait of Object.values(system.traits)) trait.value = new Set(trait.value);
      system.attributes.movement.ignoredDifficultTerrain = new Set(system.attributes.movement.ignoredDifficultTerrain);
      for (const id of system.traits.ci.value) this.statuses.delete(id);
    }

    calculateDamage(damages) {
      const factor = (type) => {
        const has = (key) => this.system.traits[key].value.has(type);
        return has("di") ? 0 : has("dr") ? 0.5 : has("dv") ? 2 : 1;
      };
      return damages.map(({ value, type }) => ({ type, value: Math.trunc(value * factor(type)) }));
    }

    async applyDamage(damages, options = {}) {
      const { hp } = this.system.attributes;
      const amount = this.calculateDamage(damages).reduce((sum, { value }) => sum + value, 0);
      const absorbed = Math.min(hp.temp, amount);
      const updates = {
        "system.attributes.hp.temp": hp.temp - absorbed,
        "system.attributes.hp.value": Math.max(0, hp.value - amount + absorbed),
      };
      if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options) === false) return this;
      await this.update(updates);
      Hooks.callAll("dnd5e.applyDamage", this, amount, options);
      return this;
    }

    async rollSkill({ skill, target }) {
      const { total } = await new Roll(`1d20 + ${this.system.skills[skill].total}`).evaluate();
      return [{ total, isSuccess: total >= target }];
    }

    async rollSavingThrow({ ability, target }) {
      if (this.system.dismissesDialogs) return null;
      const { total } = await new Roll(`1d20 + ${this.system.abilities[ability].mod}`).evaluate();
      return [{ total, isSuccess: total >= target }];
    }
  };
}

function movement5e({ CONFIG, foundry, game, canvas, Hooks }, release) {
  const { TerrainData } = CONFIG.Token.movement;
  const { RegionBehaviorType } = foundry.data.regionBehaviors;
  const [key, type, initial] =
    release < 5.2 ? ["disableMovementAutomation", Boolean, false] : ["movementAutomation", String, "full"];
  game.settings.register("dnd5e", key, { scope: "world", type, default: initial });
  const automated = () => game.settings.get("dnd5e", key) === initial;
  if (release >= 6) {
    const { actions } = CONFIG.Token.movement;
    actions.fall = { ...actions.displace, teleport: false, canSelect: () => false };
  }
  CONFIG.Token.movement.TerrainData = class extends TerrainData {
    static defineSchema() {
      return { ...super.defineSchema(), difficultTerrain: new foundry.data.fields.BooleanField() };
    }
    static resolveTerrainEffects(effects) {
      const difficult = automated() && effects.some(({ name }) => name === "difficultTerrain");
      return difficult ? new this({ difficulty: 2, difficultTerrain: true }) : super.resolveTerrainEffects(effects);
    }
  };
  CONFIG.RegionBehavior.dataModels["dnd5e.difficultTerrain"] = class extends RegionBehaviorType {
    static defineSchema = () => ({});
    _getTerrainEffects() {
      return [{ name: "difficultTerrain" }];
    }
  };
  const crowded = (space, mover) =>
    canvas.scene.tokens.some(
      (other) =>
        other.id !== mover.id && other.getOccupiedGridSpaceOffsets().some(({ i, j }) => i === space.i && j === space.j),
    );
  Hooks.on("canvasReady", () => (canvas.tokens.isOccupiedGridSpaceDifficult = crowded));
  CONFIG.Token.objectClass = class extends CONFIG.Token.objectClass {
    _getMovementCostFunction(options) {
      const base = super._getMovementCostFunction(options);
      return (from, to, distance, segment) =>
        base(from, to, distance, segment) +
        (automated() && !segment.terrain?.difficultTerrain && crowded(to, this) ? distance : 0);
    }
  };
}

export const dnd5eAt = (release) => ({
  id: "dnd5e",
  documentTypes: {
    Actor: { character: {}, npc: {}, group: {}, vehicle: {} },
    Item: { spell: {} },
    ...(release >= 6 && { ActiveEffect: { condition: {} } }),
    RegionBehavior: { "dnd5e.difficultTerrain": {} },
  },
  install(globals) {
    const { CONFIG, Hooks } = globals;
    Hooks.once("init", () => {
      for (const id of DND5E_CONDITIONS) {
        const entry = {
          id,
          _id: conditionId(id),
          name: id[0].toUpperCase() + id.slice(1),
          img: "icons/svg/falling.svg",
        };
        const listed = CONFIG.statusEffects.find((status) => status.id === id);
        if (listed) Object.assign(listed, entry);
        else CONFIG.statusEffects.push(entry);
      }
      actors5e(globals);
      movement5e(globals, release);
      // An Item stands in for its activity, which is no document of Foundry's.
      CONFIG.Item.documentClass = class extends CONFIG.Item.documentClass {
        get damage() {
          return { parts: this.system.parts.map((types) => ({ types: new Set(types) })) };
        }
      };
    });
  },
});

export const dnd5e = dnd5eAt(5.3);

export const creaturePF2e = ({ hp = {}, ignores = [], level = 1, ...defences } = {}) => ({
  system: {
    details: { level: { value: level } },
    attributes: { hp: { value: 20, max: 20, temp: 0, ...hp }, ...defences },
    saves: { fortitude: 9, reflex: 3, will: 0 },
    movement: { terrain: { difficult: { ignored: ignores }, greater: { ignored: [] } } },
  },
});

const defence = ({ type, value, doubleVs }) => ({
  value,
  test: (said) =>
    [`damage:type:${type}`, `damage:category:${type}`, `item:slug:${type}`].some((each) => said.has(each)) ||
    (type === "area-damage" && said.has(type)) ||
    (type === "all-damage" && said.has("damage")),
  getDoubledValue: (said) => (said.has(`damage:type:${doubleVs}`) ? 2 * value : value),
});

const CREATURES = ["character", "npc", "familiar"];
const OUTCOMES = ["criticalFailure", "failure", "success", "criticalSuccess"];

function actorsPF2e({ CONFIG, ChatMessage, Hooks, Roll, game }) {
  class DamageRoll {
    constructor(formula) {
      [, this.amount, this.type] = /^(\d+)\[(\w+)\]$/.exec(formula);
      if (!(this.type in CONFIG.PF2E.damageTypes)) throw new Error(`No damage type in ${formula}`);
    }
    async evaluate() {
      return Object.assign(this, { total: Number(this.amount) });
    }
  }
  CONFIG.Dice.rolls = [Roll, DamageRoll];

  function afterDefences(actor, { total, type }, options) {
    const category = type === "piercing" ? "physical" : type === "poison" || type === "untyped" ? "" : "energy";
    const said = new Set(["damage", `damage:type:${type}`, `damage:category:${category}`, ...options]);
    const [immune, weak, resistant] = ["immunities", "weaknesses", "resistances"].map((key) =>
      actor.attributes[key].filter(({ test }) => test(said)).map((each) => each.getDoubledValue(said)),
    );
    return actor.isDead || immune.length ? 0 : total + Math.max(0, ...weak) - Math.max(0, ...resistant);
  }

  async function check(modifier, dc, request) {
    game.pf2e.checks.push({ ...request, dc });
    const { total } = await new Roll(`1d20 + ${modifier}`).evaluate();
    return { total, options: { degreeOfSuccess: [dc - 9, dc, dc + 10].filter((bar) => total >= bar).length } };
  }
  game.pf2e.actions.set("escape", {
    async use({ actors: [actor], difficultyClass }) {
      const roll = await check(5, difficultyClass.value, { slug: "escape" });
      return [{ actor, roll, outcome: OUTCOMES[roll.options.degreeOfSuccess] }];
    },
  });

  async function setDefeated(actor, defeated) {
    const combatant = game.combat?.combatants.find((each) => each.actor === actor);
    if (!combatant || combatant.defeated === defeated) return;
    await combatant.update({ defeated });
    await actor.toggleStatusEffect("dead", { overlay: true });
  }
  Hooks.on("updateActor", (actor, _changed, { damageTaken }, userId) => {
    if (damageTaken) game.pf2e.floated.push(-damageTaken);
    else if (userId === game.user.id && actor.hitPoints?.value > 0 && actor.isDead) void setDefeated(actor, false);
  });

  CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
    get attributes() {
      if (!CREATURES.includes(this.type)) return {};
      const { attributes } = this.system;
      const lists = ["immunities", "weaknesses", "resistances"];
      return { ...attributes, ...Object.fromEntries(lists.map((key) => [key, (attributes[key] ?? []).map(defence)])) };
    }
    get hitPoints() {
      return this.attributes.hp ?? null;
    }
    get hardness() {
      return this.attributes.hardness ?? 0;
    }
    get level() {
      return this.system.details.level.value;
    }
    get members() {
      return this.system.members.map((id) => game.actors.get(id));
    }
    // Also true of a player character, until someone gives it the Dying condition.
    get isDead() {
      return this.hitPoints?.value === 0 || this.statuses.has("dead");
    }
    getSelfRollOptions() {
      return [`self:type:${this.type}`];
    }
    isAffectedBy(type) {
      // Anything else is taken for a condition, and throws.
      return type in CONFIG.PF2E.damageTypes || type.isOfType("condition");
    }
    isImmuneTo(slug) {
      return this.attributes.immunities.some(({ test }) => test(new Set([`item:slug:${slug}`])));
    }
    getStatistic(slug) {
      const roll = ({ dc, traits, extraRollOptions: options }) =>
        check(this.system.saves[slug], dc.value, { slug, traits, options });
      return slug in (this.system.saves ?? {}) ? { roll } : null;
    }
    async applyDamage({ damage, token, rollOptions = new Set() }) {
      const { hitPoints: hp } = this;
      const dealt = typeof damage === "number" ? damage : afterDefences(this, damage, rollOptions);
      const damageTaken = Math.max(0, dealt - this.hardness);
      const stamina = game.pf2e.settings.variants.stamina && hp.sp && { "sp.value": hp.sp.value };
      let left = damageTaken;
      const updates = Object.entries({ temp: hp.temp, ...stamina, value: hp.value }).map(([path, held]) => {
        const lost = Math.min(left, held);
        left -= lost;
        return [`system.attributes.hp.${path}`, held - lost];
      });
      if (damageTaken) await this.update(Object.fromEntries(updates), { damageTaken });
      if (this.type === "npc" && this.isDead) await setDefeated(this, true);
      const context = { type: "damage-taken", options: [...rollOptions] };
      await ChatMessage.create({ content: `${token.name} is damaged`, flags: { pf2e: { context } } });
      return this;
    }
  };
}

export const pf2e = {
  id: "pf2e",
  documentTypes: {
    Actor: { character: {}, npc: {}, loot: {}, party: {}, army: {} },
    Item: { condition: {}, effect: {} },
  },
  install(globals) {
    const { CONFIG, Hooks, game } = globals;
    Hooks.once("init", () => {
      const types = ["acid", "electricity", "fire", "piercing", "poison", "untyped"];
      const named = (ids) => Object.fromEntries(ids.map((id) => [id, id]));
      CONFIG.PF2E = { damageTypes: named(types), actionTraits: named(["acid", "electricity", "fire", "poison"]) };
      const condition = (slug) => ({ toObject: () => ({ name: slug, type: "condition", system: { slug } }) });
      const slugs = ["prone", "immobilized", "blinded", "persistent-damage"];
      game.pf2e = {
        settings: { iwr: true, variants: { stamina: false, pwol: { enabled: false } } },
        ConditionManager: { getCondition: (slug) => (slugs.includes(slug) ? condition(slug) : null) },
        actions: new Map(),
        // For the tests: the checks that were rolled, and the numbers that floated over tokens.
        checks: [],
        floated: [],
      };
      Hooks.on("preCreateActiveEffect", (effect) => effect.statuses.has("dead"));
      Hooks.on(
        "preCreateItem",
        ({ type, parent, system }) =>
          CREATURES.includes(parent.type) && (type !== "condition" || !parent.isImmuneTo(system.slug)),
      );
      actorsPF2e(globals);
    });
    Hooks.once("setup", () =>
      Object.defineProperty(game.actors, "party", {
        get: () => game.actors.find(({ type }) => type === "party") ?? null,
      }),
    );
  },
};
