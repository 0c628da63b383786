import type { Area } from "../geometry/types";
import type { Placement, Position } from "./battlefield";
import type { Character } from "./character";
import type { Values } from "./fields";
import { GONE } from "./ground";
import { extentOn } from "./heights";
import type { Id } from "./ids";

// Play goes on while a question is open, so terrain may expire, appear or change before the answer comes. An event
// that has to wait therefore records what lay under its token, and is later resolved against that record.

/** By position. */
export type PastTerrain = Readonly<Record<string, readonly { id: string; terrain: Id; options: Values }[]>>;

/** The key under which the record is kept among an event's answers. */
export const PAST = "terrain";

/** A place where a token stood or may stand. */
export interface Stand extends Position {
  readonly flying: boolean;
}

const keyOf = ({ x, y, elevation, level, flying }: Stand): string => [x, y, elevation, level, flying].join();

export function recordTerrain(who: Character, stands: readonly Stand[]): PastTerrain {
  const rows = (at: Stand) =>
    who
      .placementsAt(who.state.footprint(at), at, at.flying)
      .map(({ id, terrain, options }) => ({ id, terrain, options }));
  return Object.fromEntries(stands.map((at) => [keyOf(at), rows(at)]));
}

/** The terrain that acts on a character at a position: as recorded, with the changes that this event has made. */
export function terrainAt(
  who: Character,
  area: Area,
  at: Position & { action?: string },
  flying: boolean,
): readonly Placement[] {
  const { draft, ground, catalogue } = who.play;
  const now = who.placementsAt(area, at, flying);
  const isSubject = draft.past && "token" in draft.event && draft.event.token === who.id;
  const then = isSubject ? draft.past?.[keyOf({ ...at, flying })] : undefined;
  if (!then) return now;
  const isAmong = (all: typeof then, one: (typeof then)[number]) =>
    ground.hasChanged(one.id) || all.some(({ id, terrain }) => id === one.id && terrain === one.terrain);
  const gone = then.flatMap((row): Placement[] => {
    // Someone else who was asked about it has answered first.
    if (row.options.once && !ground.get(row.id)) return [];
    const layer = isAmong(now, row) ? undefined : catalogue.find("terrain", row.terrain)?.layer;
    return layer ? [{ ...row, id: GONE + row.id, area, extent: extentOn(layer, at), clock: null, plain: false }] : [];
  });
  return [...now.filter((placement) => isAmong(then, placement)), ...gone];
}
