// A token's document is at the end of a move long before its picture is. Each client holds back what would give the
// move away, so that the writer never waits for an animation.

/** A tab in the background does not animate. */
const LONGEST_MS = 10_000;

/** Resolves when these tokens have stopped moving on this screen. There is no promise if none is moving. */
export function arrivalOf(scene: Scene, tokens: readonly (string | null | undefined)[]): Promise<unknown> | undefined {
  const objects = tokens.map((id): object | null | undefined => scene.tokens.get(id ?? "")?.object);
  const walks = objects.flatMap((object) => (object as Gaps.WalkingToken | null)?.movementAnimationPromise ?? []);
  if (walks.length === 0) return undefined;
  return Promise.race([Promise.allSettled(walks), new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
}
