import type { Placement } from "./battlefield";
import type { Character } from "./character";
import { GONE } from "./ground";
import { same } from "./ids";
import { noteTerrain } from "./notes";
import type { Text } from "./text";

const mentions = (text: Text | undefined, name: Text): boolean =>
  same(text ?? null, name) ||
  (typeof text === "object" && Object.values(text.data ?? {}).some((part) => mentions(part, name)));

/**
 * Runs a trigger, and then removes each placement with `once` under the character that acted in it: the card gives
 * it as the cause of something, or it `slows` the character.
 */
export function spendingOnce<T>(who: Character, run: () => T, slows?: (placement: Placement) => boolean): T {
  const { play } = who;
  const armed = who
    .placements()
    .filter(({ options }) => options.once)
    // It may only have passed over the character.
    .map((placement) => ({ ...placement, id: placement.id.replace(GONE, "") }));
  if (armed.length === 0) return run();
  const from = play.draft.notes.length;
  const result = run();
  const causes = play.draft.notes.slice(from).flatMap(({ token, cause }) => (token === who.id ? [cause] : []));
  const isCause = ({ terrain }: Placement) =>
    causes.some((cause) => mentions(cause, play.catalogue.name("terrain", terrain)));
  const spent = armed.filter(
    (placement) => play.ground.get(placement.id) && (isCause(placement) || slows?.(placement)),
  );
  for (const { id } of spent) play.ground.cut(id);
  noteTerrain(play, "note.expired", spent);
  return result;
}
