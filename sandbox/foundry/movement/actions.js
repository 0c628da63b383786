import { NumberField } from "../data/fields.js";
import { DataModel } from "../data/model.js";

export class TerrainData extends DataModel {
  static defineSchema() {
    return { difficulty: new NumberField({ required: true, min: 0, initial: 1 }) };
  }
  static resolveTerrainEffects(effects) {
    const difficulty = effects.reduce((so, effect) => so * (effect.name === "difficulty" ? effect.difficulty : 1), 1);
    return difficulty === 1 ? null : new this({ difficulty: Number.isFinite(difficulty) ? difficulty : null });
  }
  static getMovementCostFunction() {
    return (_from, _to, distance, segment) => distance * (segment.terrain?.difficulty ?? 1);
  }
  reset() {
    super.reset();
    this.difficulty ??= Infinity;
  }
  equals(other) {
    return other instanceof TerrainData && other.difficulty === this.difficulty;
  }
}

const doubled = { getCostFunction: () => (cost) => cost * 2 };

export function createMovementConfig() {
  const actions = {
    ...{ walk: {}, fly: {}, swim: {}, burrow: {} },
    crawl: { ...doubled, deriveTerrainDifficulty: ({ walk }) => walk },
    climb: { ...doubled, deriveTerrainDifficulty: ({ walk }) => walk },
    jump: { ...doubled, deriveTerrainDifficulty: ({ walk, fly }) => Math.max(walk, fly) },
    blink: { teleport: true, deriveTerrainDifficulty: () => 1 },
    displace: { teleport: true, measure: false, walls: null, visualize: false, canSelect: () => false },
  };
  for (const [order, name] of Object.keys(actions).entries()) {
    Object.assign(actions[name], { label: name, icon: "fa-solid fa-person-walking", order });
  }
  const costAggregator = (results) => {
    results.sort((a, b) => a.cost - b.cost);
    return results.at(-1).cost === Infinity ? Infinity : results[(results.length - 1) >> 1].cost;
  };
  return { TerrainData, costAggregator, actions, defaultAction: "walk", defaultSpeed: 6 };
}

/** Fills in each action's defaults, between `init` and `setup`. */
export function finishMovementActions({ globals, core, unconfirmed }) {
  const { actions } = globals.CONFIG.Token.movement;
  for (const [name, action] of Object.entries(actions)) {
    const factor = core >= 14 ? (action.costMultiplier ?? 1) : 1;
    actions[name] = {
      ...{ teleport: false, measure: true, walls: "move", visualize: true, img: null, deriveTerrainDifficulty: null },
      ...{ canSelect: () => true, getAnimationOptions: () => ({}), getCostFunction: () => (cost) => cost * factor },
      ...action,
    };
  }
  if (core >= 14 && unconfirmed.actionsFrozen) [actions, ...Object.values(actions)].forEach(Object.freeze);
}
