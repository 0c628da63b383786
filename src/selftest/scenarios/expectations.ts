import { type Cell, type Expectation, SIDE } from "./format";
import { lettered } from "./layout";
import type { ScenarioContext, View } from "./context";
import { found, type PlacedTerrain } from "./table";
import { isOpenTo, misread } from "./players";

type Facts = Readonly<Record<string, unknown>>;

/** Lists of ids are compared in any order, but a space is an ordered pair. */
function show(value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  const items = value.every((item) => typeof item === "string") ? [...new Set(value)].sort() : value;
  return `[${items.join(", ")}]`;
}

/** Compares only the keys that `expected` names. */
export function mismatches(subject: string, expected: Facts, actual: Facts): string[] {
  return Object.keys(expected)
    .filter((key) => show(expected[key]) !== show(actual[key]))
    .map((key) => `${subject}.${key}: expected ${show(expected[key])}, got ${show(actual[key])}`);
}

function character({ ids }: ScenarioContext, view: View, name: string): Facts {
  const { values, statuses, terrain } = view.api.character(view.token(name));
  const named = ids.short(ids.ruleset.values).map((id) => [id, values[ids.whole("values", id)] ?? null] as const);
  return {
    ...Object.fromEntries(named),
    at: view.at(name),
    statuses: ids.short(statuses),
    terrain: ids.short(terrain),
  };
}

function cellsOf({ layout }: ScenarioContext, view: View, placed: PlacedTerrain): Cell[] {
  if (layout.kind !== "gridless") return placed.spaces.map(({ i, j }) => [j, i]);
  const region = found(view.scene.regions.get(placed.region ?? ""), "a terrain's Region");
  const elevation = region._source.elevation.bottom ?? 0;
  const all = Array.from({ length: SIDE * SIDE }, (_, n): Cell => [n % SIDE, Math.floor(n / SIDE)]);
  return all.filter((cell) => region.testPoint({ ...layout.centre(cell), elevation }));
}

/** Rulesets whose terrain overlaps have no layers, and count as ground. An upper level is not the ground. */
const LAYERS = {
  ground: ({ layer, elevation }: PlacedTerrain) => layer !== "cloud" && !elevation,
  clouds: ({ layer }: PlacedTerrain) => layer === "cloud",
};

function bySpace(placements: readonly (readonly [id: string, cells: readonly Cell[]])[]): Map<string, string[]> {
  const spaces = new Map<string, string[]>();
  for (const [id, cells] of placements) {
    for (const key of cells.map(show)) spaces.set(key, [...(spaces.get(key) ?? []), id]);
  }
  return spaces;
}

function layerMismatches(
  context: ScenarioContext,
  view: View,
  layer: keyof typeof LAYERS,
  rows: readonly string[],
): string[] {
  const expected = bySpace([...lettered(rows)].map(([letter, cells]) => [context.letter(letter).id, cells]));
  const placed = view.api.terrain(view.scene).filter(LAYERS[layer]);
  const actual = bySpace(
    placed.map((one) => [context.ids.short([one.terrain])[0] ?? one.terrain, cellsOf(context, view, one)]),
  );
  const held = (ids: string[] = ["nothing"]) => [...new Set(ids)].sort().join(" and ");
  return [...new Set([...expected.keys(), ...actual.keys()])]
    .filter((space) => held(expected.get(space)) !== held(actual.get(space)))
    .map((space) => `${layer} at ${space}: expected ${held(expected.get(space))}, got ${held(actual.get(space))}`);
}

function seenBy(context: ScenarioContext, view: View, { ground, clouds, players, ...tokens }: Expectation): string[] {
  // Terrain can be secret from players.
  const { isGM } = view.client.game.user;
  return [
    ...(isGM && ground ? layerMismatches(context, view, "ground", ground) : []),
    ...(isGM && clouds ? layerMismatches(context, view, "clouds", clouds) : []),
    ...(isGM && players ? misread(view, players) : []),
    ...Object.entries(tokens).flatMap(([name, { terrain, ...rest }]) => {
      if (!isOpenTo(view, name)) return [];
      for (const id of terrain ?? []) context.ids.whole("terrains", id);
      for (const id of rest.statuses ?? []) context.ids.whole("statuses", id);
      for (const key of Object.keys(rest)) if (key !== "at" && key !== "statuses") context.ids.whole("values", key);
      return mismatches(name, isGM && terrain ? { ...rest, terrain } : rest, character(context, view, name));
    }),
  ];
}

/** Every client must see what is expected. A mismatch that the first client does not share names its client. */
export function unmet(context: ScenarioContext, expected: Expectation): string[] {
  const [first = [], ...others] = context.views.map((view) => seenBy(context, view, expected));
  const whose = (index: number) => context.views[index + 1]?.client.game.user.name ?? "";
  const theirs = others.flatMap((lines, index) =>
    lines.filter((line) => !first.includes(line)).map((line) => `${line} (on a client of ${whose(index)})`),
  );
  return [...first, ...theirs];
}

/** One line for each fact that a scenario can observe. */
export function snapshot(context: ScenarioContext): string[] {
  const gm = context.gm();
  const characters = [...context.tokens.keys()].flatMap((name) =>
    Object.entries(character(context, gm, name)).map(([key, value]) => `${name}.${key} ${show(value)}`),
  );
  const terrain = gm.api.terrain(gm.scene).flatMap((placed) => {
    const { options, elevation, secondsLeft } = placed;
    const details = JSON.stringify({ options, elevation, secondsLeft });
    // Terrain without a grid can change where no space's centre lies.
    const places =
      context.layout.kind === "gridless" ? [JSON.stringify(placed.shapes)] : cellsOf(context, gm, placed).map(show);
    return places.map((place) => `${placed.terrain} at ${place} ${details}`);
  });
  return [...characters, ...terrain.sort()];
}
