import { expect, it } from "vitest";
import { extentOn } from "../../src/rules/heights";
import { resolve } from "../../src/rules/resolve";
import { forge } from "../../src/rulesets/forge";
import { battlefield } from "./battlefield.js";

/** Wet floor in columns 0 and 1, under an icy storey in columns 1 and 2. Returns the columns that each one keeps. */
function erase(elevation, stroke) {
  const field = battlefield([forge], {
    terrain: [
      ["forge:wet", [0, 0], [1, 0]],
      ["forge:icy", [1, 0], [2, 0]],
    ],
  });
  const storey = field.placements.all()[1];
  storey.extent = extentOn(field.catalogue.get("terrain", "forge:icy").layer, { elevation: 10, level: null });
  const shapes = [{ type: "rectangle", x: 0, y: 0, width: 300, height: 100 }];
  const { changes } = resolve({ type: "erase", shapes, plane: { elevation, level: null }, stroke }, field);
  const kept = ({ before, after }) => [before.terrain, after?.area.spaces().map(({ j }) => j) ?? []];
  return Object.fromEntries(changes.placements.map(kept));
}

it("the eraser takes from each space the ground that is nearest to its height", () => {
  expect(erase(0, true)).toEqual({ "forge:wet": [], "forge:icy": [1] });
  expect(erase(10, true)).toEqual({ "forge:wet": [1], "forge:icy": [] });
});

it("the API erases ground only at the elevation that it is given", () => {
  expect(erase(0)).toEqual({ "forge:wet": [] });
  expect(erase(5)).toEqual({});
});
