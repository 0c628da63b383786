import type { Position } from "../../rules/battlefield";
import { stableId } from "../../rules/entries";
import type { EventOf } from "../../rules/events";
import { harmlessSteps, refusalOfMove } from "../../rules/forecast";
import { isIdle, resolve } from "../../rules/resolve";
import { say, type Text } from "../../rules/text";
import { storedEntries } from "../events/entry";
import { questionsOn } from "../events/questions";
import type { Reply } from "../events/task";
import { MODULE, ourOptions, ourOptionsIn } from "../module";
import { showRefusal } from "../network/commands";
import { hasGm, observe } from "../network/submit";
import { battlefieldOf } from "../read/battlefield";
import { concernsUs, isRepositioning } from "../read/movers";
import { isDisplacement, moveEvent, stepsAlong } from "../read/path";
import { positionOf } from "../versions";
import { notify, words } from "../words";
import { moveIfThere } from "../write/apply";

/** A token that is put somewhere, rather than going there, sets nothing off. */
const isPut = ({ method, passed }: Gaps.Movement, user: User): boolean =>
  method === "paste" || method === "config" || passed.waypoints.every(isDisplacement) || isRepositioning(user);

/** The fields that Foundry accepts back from a waypoint that it has measured. */
function bare({ x, y, elevation, level, action, snapped, explicit }: Gaps.Waypoint): Gaps.Waypoint {
  return { x, y, elevation, action, snapped, explicit, ...(level !== undefined && { level }) };
}

/** With `waypoints`, GMs get a card to allow the move anyway. */
function refuse(token: TokenDocument, scene: Scene, reason: Text, waypoints?: Gaps.Waypoint[]): false {
  if (waypoints) showRefusal(scene, reason, { token: token.id ?? "", waypoints: waypoints.map(bare) });
  else notify("warn", reason);
  Hooks.callAll("livingTerrain.refused", token, words(reason));
  return false;
}

/** On the mover's client, before each stretch of a move: whether it may go ahead. */
function allowMove(token: TokenDocument, movement: Gaps.Movement, operation: object): boolean {
  const { id, chain, origin, passed, pending, method } = movement;
  const [scene, { written, override }] = [token.parent, ourOptionsIn(operation)];
  if (!scene || written || method === "undo" || !concernsUs(token) || isPut(movement, game.user)) return true;
  const [field, { name }] = [battlefieldOf(scene), token];
  if (!field.character(token.id ?? "")) return true;
  const along = (waypoints: Gaps.Waypoint[]) =>
    moveEvent(token, id, origin, stepsAlong(token, scene, origin, waypoints), false);

  if (chain.length === 0) {
    const isAsked = questionsOn(scene).some(
      ({ entry: { event } }) => event.type === "move" && event.token === token.id,
    );
    if (isAsked) return refuse(token, scene, say("refusal.answerFirst", { name }));
    const waypoints = [...passed.waypoints, ...pending.waypoints];
    const reason = refusalOfMove({ ...along(waypoints), override: override && game.user.isGM }, field);
    if (reason !== undefined)
      return refuse(
        token,
        scene,
        reason,
        waypoints.filter((each) => !each.intermediate),
      );
  }
  if (hasGm() || harmlessSteps(along(passed.waypoints), field) === undefined) return true;
  return refuse(token, scene, say("noGm.moveStopped", { name }));
}

/** The rest of a move depends on what comes of this stretch. */
function mustWait(scene: Scene, event: EventOf<"move">): boolean {
  const outcome = resolve(event, battlefieldOf(scene));
  return !isIdle(outcome) || (outcome.kind === "settled" && outcome.result.stopped === true);
}

/** A whole move, which Foundry makes in stretches from checkpoint to checkpoint. */
interface Move {
  /** The id of its first stretch. */
  readonly id: string;
  readonly origin: Position;
}

/** On every client, after each stretch. The mover's tab holds the token there until the writer has played the stretch. */
function observeStretch(
  token: TokenDocument,
  { id, chain, origin, destination, passed, pending }: Gaps.Movement,
  { move, user, movedHere, override }: { move: Move; user: User; movedHere: boolean; override: boolean },
): void {
  const scene = token.parent;
  if (!scene) return;
  const [next] = stepsAlong(token, scene, destination, pending.waypoints);
  const stretch = moveEvent(
    token,
    move.id,
    origin,
    stepsAlong(token, scene, origin, passed.waypoints),
    chain.length > 0,
  );
  const event = { ...stretch, ...(next && { next: next.step }), ...(override && { override }) };
  // Foundry throws if one move is paused twice with the same key.
  const pause = `${MODULE}.${id}`;
  // Foundry does not wait for hooks, so the pause has to come before any await.
  const held =
    movedHere && pending.waypoints.length > 0 && mustWait(scene, event) && token.pauseMovement(pause) !== null;

  const route = { origin: move.origin, destination: positionOf({ ...destination, ...pending.waypoints.at(-1) }) };
  const onEnd = (reply: Reply) => {
    if (!held || token.movement.id !== id) return;
    if ("result" in reply && reply.result?.stopped) token.stopMovement();
    else token.resumeMovement(id, pause);
  };
  observe(scene, event, { key: id, by: user, route, group: stableId(move.id), onEnd });
}

export function watchMoves(): void {
  const moves = new WeakMap<TokenDocument, Move>();
  /** The tokens that this very tab is moving. Another tab of the same user must not pause them. */
  const moving = new WeakSet<TokenDocument>();

  Hooks.on("preMoveToken", (token, movement, operation) => {
    const allowed = allowMove(token, movement, operation);
    if (allowed) moving.add(token);
    return allowed;
  });
  Hooks.on("moveToken", (token, movement, operation, user) => {
    const [scene, { written, override = false }] = [token.parent, ourOptionsIn(operation)];
    const movedHere = moving.delete(token) && user.isSelf;
    if (!scene || !token.id || written) return;
    const { id, chain, origin, destination, pending } = movement;
    const move = (chain.length > 0 ? moves.get(token) : undefined) ?? { id, origin: positionOf(origin) };
    moves.set(token, move);
    if (movement.method === "undo") {
      const event = { type: "moved-back", token: token.id, from: move.origin, to: positionOf(destination) } as const;
      if (pending.waypoints.length === 0 && (storedEntries(scene).length > 0 || concernsUs(token)))
        observe(scene, event, { key: id, by: user });
      return;
    }
    if (!concernsUs(token)) return;
    if (isPut(movement, user)) observe(scene, { type: "look", tokens: [token.id] });
    else observeStretch(token, movement, { move, user, movedHere, override: override && user.isGM });
  });
}

/** A GM's move past a refusal. */
export async function moveAnyway(token: TokenDocument, waypoints: readonly Gaps.Waypoint[]): Promise<void> {
  await moveIfThere(token, waypoints.map(bare), ourOptions({ override: true }));
}
