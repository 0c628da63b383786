import { createBoard } from "../../src/geometry/board";
import { Catalogue } from "../../src/rules/catalogue";
import { extentOn } from "../../src/rules/heights";
import { square } from "../geometry/grids.js";

export const FLOOR = { elevation: 0, level: null };

export const at = (column, row) => ({ x: column * 100, y: row * 100, ...FLOOR });

/** A scene as the rules see it, with no Foundry behind it. `terrain` is `[id, [column, row]...]` for each placement. */
export function battlefield(rulesets, { terrain = [], characters = {}, memory = {} } = {}) {
  const board = createBoard(square());
  const catalogue = new Catalogue(rulesets);
  const placements = terrain.map(([id, ...spaces], index) => ({
    ...{ id: `placement-${index}`, terrain: id, options: {}, clock: null, plain: true },
    area: board.fromSpaces(spaces.map(([j, i]) => ({ i, j }))),
    extent: extentOn(catalogue.get("terrain", id).layer, FLOOR),
  }));
  const character = (id) => {
    const { position, combat = null, ...sheet } = characters[id] ?? {};
    const footprint = ({ x, y }) => board.around({ x: x + 50, y: y + 50 });
    const state = { id, name: id, hidden: false, disposition: "friendly", flying: false, memory: {} };
    return (
      position && {
        ...state,
        position,
        combat,
        footprint,
        sheet: { id, values: {}, traits: [], statuses: {}, ...sheet },
      }
    );
  };
  return {
    ...{ id: "scene", catalogue, board, memory, worldTime: 0, darkness: 0, live: true, character },
    groundReach: 0.5,
    placements: {
      all: () => placements,
      get: (id) => placements.find((placement) => placement.id === id),
      overlapping: (area) => placements.filter((placement) => placement.area.overlaps(area)),
    },
    ...{ fighting: false, paused: false, switchedOff: () => [], turnOrder: () => [] },
    setting: () => undefined,
    systemSwitch: () => undefined,
    walls: () => [],
    characterIds: () => Object.keys(characters),
    twins: () => [],
  };
}

/** A walk east along row 0, from column 0. */
export const walk = (token, paces) => ({
  ...{ type: "move", token, journey: "journey", from: at(0, 0), cleared: false },
  steps: Array.from({ length: paces }, (_, index) => ({
    ...at(index + 1, 0),
    paces: 1,
    flying: false,
    teleport: false,
  })),
});
