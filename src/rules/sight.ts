import type { Character } from "./character";
import { rulesetOf } from "./ids";

const isObscured = (who: Character): boolean =>
  who
    .placements()
    .some(
      ({ terrain }) => rulesetOf(terrain) === who.play.scope && who.play.catalogue.get("terrain", terrain).obscures,
    );

export const withinAPace = (a: Character, b: Character): boolean => a.play.board.distance(a.area, b.area) <= 1;

/** The usual rule for a cloud: whoever is in this ruleset's obscuring terrain sees, and is seen, only within a pace. */
export const hiddenByCloud = (viewer: Character, target: Character): boolean =>
  (isObscured(viewer) || isObscured(target)) && !withinAPace(viewer, target);
