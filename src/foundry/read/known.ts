import type { Battlefield, Placement } from "../../rules/battlefield";

/** Whether this user may know of a placement. */
export const isKnown = ({ options }: Placement): boolean => game.user.isGM || !options.secret;

/** A battlefield with each placement exchanged for another, or for none. */
export function withPlacements(
  field: Battlefield,
  change: (placement: Placement) => Placement | undefined,
): Battlefield {
  const { placements } = field;
  const changed = (all: Iterable<Placement>) => [...all].flatMap((placement) => change(placement) ?? []);
  return {
    ...field,
    placements: {
      all: () => changed(placements.all()),
      get(id) {
        const placement = placements.get(id);
        return placement && change(placement);
      },
      overlapping: (area) => changed(placements.overlapping(area)),
    },
  };
}

export const withKnownTerrain = (field: Battlefield): Battlefield =>
  withPlacements(field, (placement) => (isKnown(placement) ? placement : undefined));
