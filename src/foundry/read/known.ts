import type { Battlefield, Patch } from "../../rules/battlefield";

/** Whether this user may know of a patch. */
export const isKnown = ({ options }: Patch): boolean => game.user.isGM || !options.secret;

/** A battlefield with each patch exchanged for another, or for none. */
export function withPatches(field: Battlefield, change: (patch: Patch) => Patch | undefined): Battlefield {
  const { patches } = field;
  const changed = (all: Iterable<Patch>) => [...all].flatMap((patch) => change(patch) ?? []);
  return {
    ...field,
    patches: {
      all: () => changed(patches.all()),
      get(id) {
        const patch = patches.get(id);
        return patch && change(patch);
      },
      overlapping: (area) => changed(patches.overlapping(area)),
    },
  };
}

export const withKnownTerrain = (field: Battlefield): Battlefield =>
  withPatches(field, (patch) => (isKnown(patch) ? patch : undefined));
