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

function actors5e({ CONFIG, Roll }) {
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

    async rollSavingThrow({ ability, target }) {
      if (this.system.dismissesDialogs) return null;
      const { total } = await new Roll(`1d20 + ${this.system.abilities[ability].mod}`).evaluate();
      return [{ total, isSuccess: total >= target }];
    }
  };
}

function movement5e({ CONFIG, foundry, game, canvas, Hooks }) {
  const { TerrainData } = CONFIG.Token.movement;
  const { RegionBehaviorType } = foundry.data.regionBehaviors;
  const automated = () => game.settings.get("dnd5e", "movementAutomation") !== "none";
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

export const dnd5e = {
  id: "dnd5e",
  documentTypes: {
    Actor: { character: {}, npc: {}, group: {}, vehicle: {} },
    Item: { spell: {} },
    RegionBehavior: { "dnd5e.difficultTerrain": {} },
  },
  install(globals) {
    const { CONFIG, Hooks, game } = globals;
    Hooks.once("init", () => {
      game.settings.register("dnd5e", "movementAutomation", { scope: "world", type: String, default: "full" });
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
      movement5e(globals);
      // An Item stands in for its activity, which is no document of Foundry's.
      CONFIG.Item.documentClass = class extends CONFIG.Item.documentClass {
        get damage() {
          return { parts: this.system.parts.map((types) => ({ types: new Set(types) })) };
        }
      };
    });
  },
};

export const creaturePF2e = ({ hp = {}, ignores = [], ...defences } = {}) => ({
  system: {
    attributes: { hp: { value: 20, max: 20, temp: 0, ...hp }, ...defences },
    saves: { fortitude: 9, reflex: 3, will: 0 },
    movement: { terrain: { difficult: { ignored: ignores }, greater: { ignored: [] } } },
  },
});

const defence = ({ type, value, doubleVs }) => ({
  value,
  test: (said) =>
    [`damage:type:${type}`, `damage:category:${type}`, `item:slug:${type}`].some((each) => said.has(each)) ||
    (type === "all-damage" && said.has("damage")),
  getDoubledValue: (said) => (said.has(`damage:type:${doubleVs}`) ? 2 * value : value),
});

export const pf2e = {
  id: "pf2e",
  documentTypes: { Actor: { character: {}, npc: {}, loot: {} }, Item: { condition: {}, effect: {} } },
  install({ CONFIG, Hooks, Roll, game }) {
    Hooks.once("init", () => {
      const types = ["acid", "electricity", "fire", "piercing", "poison", "untyped"];
      CONFIG.PF2E = { damageTypes: Object.fromEntries(types.map((type) => [type, type])) };
      const condition = (slug) => ({ toObject: () => ({ name: slug, type: "condition", system: { slug } }) });
      game.pf2e = {
        settings: { iwr: true, variants: { stamina: false } },
        ConditionManager: {
          getCondition: (slug) => (["prone", "immobilized", "blinded"].includes(slug) ? condition(slug) : null),
        },
      };
      Hooks.on("preCreateActiveEffect", () => false);
      Hooks.on("preCreateItem", (item) => item.type !== "condition" || !item.parent.isImmuneTo(item.system.slug));
      CONFIG.Actor.documentClass = class extends CONFIG.Actor.documentClass {
        get attributes() {
          const { attributes } = this.system;
          const lists = ["immunities", "weaknesses", "resistances"];
          return {
            ...attributes,
            ...Object.fromEntries(lists.map((key) => [key, (attributes[key] ?? []).map(defence)])),
          };
        }
        get hitPoints() {
          return this.system.attributes.hp;
        }
        get hardness() {
          return this.system.attributes.hardness ?? 0;
        }
        get isDead() {
          return false;
        }
        isAffectedBy(type) {
          // Anything else is taken for a condition, and throws.
          return type in CONFIG.PF2E.damageTypes || type.isOfType("condition");
        }
        isImmuneTo(slug) {
          return this.attributes.immunities.some(({ test }) => test(new Set([`item:slug:${slug}`])));
        }
        getStatistic(slug) {
          const roll = async ({ dc }) => {
            const { total } = await new Roll(`1d20 + ${this.system.saves[slug]}`).evaluate();
            const passed = [dc.value - 9, dc.value, dc.value + 10].filter((bar) => total >= bar);
            return { total, options: { degreeOfSuccess: passed.length } };
          };
          return slug in this.system.saves ? { roll } : null;
        }
      };
    });
  },
};
