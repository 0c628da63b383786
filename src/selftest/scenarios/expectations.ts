import { type Cell, type Expectation, SIDE } from "./format";
import { lettered } from "./layout";
import type { Stage, View } from "./stage";
import { found, type PlacedTerrain } from "./table";

type Facts = Readonly<Record<string, unknown>>;

/** Lists of ids are sets; a space is a pair in order. */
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

function character({ words }: Stage, view: View, name: string): Facts {
  const { values, statuses, terrain } = view.api.character(view.token(name));
  const named = words.short(words.ruleset.values).map((id) => [id, values[words.whole("values", id)] ?? null] as const);
  return {
    ...Object.fromEntries(named),
    at: view.at(name),
    statuses: words.short(statuses),
    terrain: words.short(terrain),
  };
}

function cellsOf({ layout }: Stage, view: View, placed: PlacedTerrain): Cell[] {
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

function layerMismatches(stage: Stage, view: View, layer: keyof typeof LAYERS, rows: readonly string[]): string[] {
  const expected = bySpace([...lettered(rows)].map(([letter, cells]) => [stage.letter(letter).id, cells]));
  const placed = view.api.terrain(view.scene).filter(LAYERS[layer]);
  const actual = bySpace(
    placed.map((one) => [stage.words.short([one.terrain])[0] ?? one.terrain, cellsOf(stage, view, one)]),
  );
  const held = (ids: string[] = ["nothing"]) => [...new Set(ids)].sort().join(" and ");
  return [...new Set([...expected.keys(), ...actual.keys()])]
    .filter((space) => held(expected.get(space)) !== held(actual.get(space)))
    .map((space) => `${layer} at ${space}: expected ${held(expected.get(space))}, got ${held(actual.get(space))}`);
}

function seenBy(stage: Stage, view: View, { ground, clouds, ...tokens }: Expectation): string[] {
  // Terrain can be secret from players.
  const { isGM } = view.seat.game.user;
  return [
    ...(isGM && ground ? layerMismatches(stage, view, "ground", ground) : []),
    ...(isGM && clouds ? layerMismatches(stage, view, "clouds", clouds) : []),
    ...Object.entries(tokens).flatMap(([name, { terrain, ...rest }]) => {
      for (const id of terrain ?? []) stage.words.whole("terrains", id);
      for (const id of rest.statuses ?? []) stage.words.whole("statuses", id);
      for (const key of Object.keys(rest)) if (key !== "at" && key !== "statuses") stage.words.whole("values", key);
      return mismatches(name, isGM && terrain ? { ...rest, terrain } : rest, character(stage, view, name));
    }),
  ];
}

/** Every client must see what is expected. A mismatch that the first does not share says whose it is. */
export function unmet(stage: Stage, expected: Expectation): string[] {
  const [first = [], ...others] = stage.views.map((view) => seenBy(stage, view, expected));
  const whose = (index: number) => stage.views[index + 1]?.seat.game.user.name ?? "";
  const theirs = others.flatMap((lines, index) =>
    lines.filter((line) => !first.includes(line)).map((line) => `${line} (on a client of ${whose(index)})`),
  );
  return [...first, ...theirs];
}

/** One line for each fact that a scenario can observe. */
export function snapshot(stage: Stage): string[] {
  const gm = stage.gm();
  const characters = [...stage.tokens.keys()].flatMap((name) =>
    Object.entries(character(stage, gm, name)).map(([key, value]) => `${name}.${key} ${show(value)}`),
  );
  const terrain = gm.api.terrain(gm.scene).flatMap((placed) => {
    const { options, elevation, secondsLeft } = placed;
    const details = JSON.stringify({ options, elevation, secondsLeft });
    // Terrain without a grid can change where no space's centre lies.
    const places =
      stage.layout.kind === "gridless" ? [JSON.stringify(placed.shapes)] : cellsOf(stage, gm, placed).map(show);
    return places.map((place) => `${placed.terrain} at ${place} ${details}`);
  });
  return [...characters, ...terrain.sort()];
}
