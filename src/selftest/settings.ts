import { swap } from "./table.ts";

// Settings by their whole id, such as `core.gridDiagonals`.

interface Settings extends Gaps.Settings {
  readonly settings: ReadonlyMap<string, { namespace: string; key: string; scope: string; default?: unknown }>;
  readonly storage: { get(scope: "world"): Iterable<{ key: string; delete(): Promise<unknown> }> };
}

export const settings = (): Settings => game.settings as unknown as Settings;

/** The document of a world setting that has been set. */
export const stored = (id: string) => [...settings().storage.get("world")].find(({ key }) => key === id);

export function valueOf(id: string): unknown {
  const config = settings().settings.get(id);
  return config && settings().get(config.namespace, config.key);
}

/** A setting that is not registered cannot be changed, and counts as holding anything. */
export const holds = (id: string, value: unknown): boolean =>
  !settings().settings.has(id) || JSON.stringify(valueOf(id)) === JSON.stringify(value);

export async function put(id: string, value: unknown): Promise<void> {
  const config = settings().settings.get(id);
  if (config && !holds(id, value)) await settings().set(config.namespace, config.key, value);
}

/**
 * Has no die rolled by hand, until the returned function is called. The choice is kept in the browser, where
 * another browser could not put it back, so it is only hidden and never written.
 */
export function hideDiceConfiguration(): () => void {
  const get = settings().get.bind(settings()) as (...args: unknown[]) => unknown;
  const isDice = ([namespace, key]: unknown[]) => namespace === "core" && key === "diceConfiguration";
  return swap(settings(), "get", (...args: unknown[]) => (isDice(args) ? {} : get(...args)));
}
