// A world loads only the rulesets that it has enabled and the adapter for its own system. That begins in `init`, and
// is over long before anyone can move a token.

const outstanding = new Set<Promise<unknown>>();

export const isLoading = (): boolean => outstanding.size > 0;

/** Resolves when the rules are whole. The writer waits for this before each job. */
export async function loaded(): Promise<void> {
  while (isLoading()) await Promise.allSettled(outstanding);
}

/** `then` runs as soon as the part is there, before anything that waits for `loaded`. */
export function load<T>(part: Promise<T>, then: (part: T) => void): Promise<void> {
  const loading: Promise<void> = part.then(
    (value) => {
      outstanding.delete(loading);
      then(value);
    },
    (error: unknown) => {
      outstanding.delete(loading);
      throw error;
    },
  );
  outstanding.add(loading);
  return loading;
}
