import type { EventOf } from "../../rules/events";
import { resumeJourney, stepsOf } from "../../rules/movement";
import { survey } from "../../rules/resolve";
import { isSecret } from "../../rules/secrets";
import { secretPaces } from "../../rules/unseen-moves";
import { battlefieldOf } from "../read/battlefield";
import { hasActor } from "../read/characters";
import { stepsAlong } from "../read/path";
import { systemAdapter } from "../system-adapter";
import { waypointAt } from "../versions";
import { historyOf, historyUpTo, type Recorded } from "./movement-history";
import { update, type Write } from "./writes";

// A player's client measures a move without secret terrain, so its cost is added to the token's history afterwards.

type Move = EventOf<"move">;

/** `undefined` if nothing is owed. A GM's client has counted secret terrain already. */
function withSecretCost(token: TokenDocument, history: Recorded[], movementId: string, move: Move, by: string) {
  const [scene, first] = [token.parent, history.findIndex((waypoint) => waypoint.movementId === movementId)];
  if (!scene || !hasActor(token) || first < 0 || game.users.get(by)?.isGM) return undefined;
  const who = survey(battlefieldOf(scene), move).find(move.token);
  if (!who) return undefined;
  resumeJourney(who, move.journey);
  const steps = stepsOf(who, move.from, move.steps);
  if (!steps.some(({ left, entered }) => [...left, ...entered].some(isSecret))) return undefined;
  const paces = secretPaces(who, steps);
  if (!paces.some(Boolean)) return undefined;

  const [unit, charge] = [scene.grid.distance, systemAdapter().charge?.(token, false)];
  const { width, height } = token._source;
  let counted = 0;
  return history.map((waypoint, index) => {
    if (waypoint.movementId !== movementId || waypoint.cost === null) return waypoint;
    const from = counted;
    counted = stepsAlong(token, scene, waypointAt(move.from), history.slice(first, index + 1)).length;
    const owed = steps.slice(from, counted).map((step, offset) => {
      const extra = (paces[from + offset] ?? 0) * unit;
      if (!charge || extra <= 0) return extra;
      const terrains = step.entered.flatMap(({ terrain }) =>
        who.play.catalogue.get("terrain", terrain).cost ? terrain : [],
      );
      const segment = { ...waypoint, width, height, action: waypoint.action ?? "", teleport: step.teleport };
      return charge({ extra, distance: step.paces * unit, terrains, spaces: [], segment });
    });
    return { ...waypoint, cost: owed.reduce((sum, cost) => sum + cost, waypoint.cost) };
  });
}

/** The history of a token that is put back: the steps that it took, at their full cost. */
export function paidHistory(token: TokenDocument, movementId: string, move: Move, reached: number, by: string) {
  const travelled = historyUpTo(token, movementId, move, reached);
  return withSecretCost(token, travelled ?? historyOf(token), movementId, move, by) ?? travelled;
}

export function secretCostWrites(scene: Scene, movementId: string, move: Move, by: string): Write[] {
  const token = scene.tokens.get(move.token);
  const history = token && withSecretCost(token, historyOf(token), movementId, move, by);
  return token && history ? [update(token, { _movementHistory: history })] : [];
}
