import { setting } from "../settings";
import { flagsOf } from "../stored";
import { systemAdapter } from "../system-adapter";
import { hasActor } from "./characters";
import { terrainOf } from "./terrain-index";

/** On a scene without terrain, a token with no status of ours costs nothing to move. */
export function concernsUs(token: TokenDocument): boolean {
  if (!token.parent || !hasActor(token) || setting("paused")) return false;
  return terrainOf(token.parent).size > 0 || Object.keys(systemAdapter().statuses.read(token)).length > 0;
}

export const isRepositioning = (user: User): boolean =>
  user.isGM && (flagsOf(user) as { repositioning?: unknown } | undefined)?.repositioning === true;
