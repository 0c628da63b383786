import type { Position } from "../../rules/battlefield";
import { stableId } from "../../rules/entries";
import type { EventOf } from "../../rules/events";
import { forecast } from "../../rules/forecast";
import { isIdle, resolve } from "../../rules/resolve";
import { say, type Text } from "../../rules/text";
import { positionOf } from "../versions";
import { ourOptions, type OurOptions, ourOptionsIn, MODULE } from "../module";
import { battlefieldOf } from "../read/battlefield";
import { isDisplacement, type PathStep, stepsAlong } from "../read/path";
import { concernsUs, isRepositioning } from "../read/movers";
import { submitEvent, showRefusal } from "../network/commands";
import { hasGm, observe, witness } from "../network/submit";
import { attempt, notify, words } from "../words";
import { moveIfThere } from "../write/apply";
import { entriesOf } from "../events/log";

/** The move that each token is on, from its first stretch. */
const journeys = new WeakMap<TokenDocument, { id: string; origin: Position }>();
/** The tokens that this very tab is moving. Another tab of the same user must not pause them. */
const movedHere = new WeakSet<TokenDocument>();
/** The tokens whose next move already has its checkpoints. Kept here and not in its options, so that it cannot loop. */
const reissued = new WeakSet<TokenDocument>();

/** A token that is put somewhere, rather than going there, sets nothing off. */
const isPut = ({ method, passed }: Gaps.Movement, user: User): boolean =>
  method === "paste" || method === "config" || passed.waypoints.every(isDisplacement) || isRepositioning(user);

function eventOf(
  token: TokenDocument,
  journey: string,
  from: Gaps.Waypoint,
  steps: readonly PathStep[],
  marks: OurOptions,
): EventOf<"move"> {
  const event = { token: token.id ?? "", journey, from: positionOf(from), steps: steps.map(({ step }) => step) };
  return { type: "move", ...event, cleared: marks.cleared ?? false, ...(marks.override && { override: true }) };
}

/** Only what Foundry takes back from a waypoint that it has measured. */
function bare({ x, y, elevation, level, action, snapped, explicit, checkpoint }: Gaps.Waypoint): Gaps.Waypoint {
  return { x, y, elevation, action, snapped, explicit, checkpoint, ...(level !== undefined && { level }) };
}

function refuse(token: TokenDocument, scene: Scene, reason: Text, waypoints?: Gaps.Waypoint[]): false {
  if (waypoints) showRefusal(scene, reason, { token: token.id ?? "", waypoints: waypoints.map(bare) });
  else notify("warn", reason);
  Hooks.callAll("livingTerrain.refused", token, words(reason));
  return false;
}

/** On the mover's client: refuses a move, or issues it again with a checkpoint wherever it may have to wait or stop. */
function beforeMove(token: TokenDocument, movement: Gaps.Movement, operation: object): boolean {
  movedHere.add(token);
  const again = reissued.delete(token);
  const [scene, marks] = [token.parent, ourOptionsIn(operation)];
  if (!scene || marks.written || again || movement.chain.length || movement.method === "undo") return true;
  if (!concernsUs(token) || isPut(movement, game.user)) return true;
  const field = battlefieldOf(scene);
  if (!field.character(token.id ?? "")) return true;
  // A token whose move still waits for an answer cannot set out on another.
  const unsettled = entriesOf(scene).some(
    (entry) => entry.state === "asking" && entry.event.type === "move" && entry.event.token === token.id,
  );
  if (unsettled && hasGm()) return refuse(token, scene, say("refusal.answerFirst", { name: token.name }));

  const waypoints = [...movement.passed.waypoints, ...movement.pending.waypoints];
  const steps = stepsAlong(token, scene, movement.origin, waypoints);
  const event = eventOf(token, movement.id, movement.origin, steps, { override: marks.override && game.user.isGM });
  const { refused, length, halts } = forecast(event, field);
  if (refused !== undefined) return refuse(token, scene, refused, waypoints);
  if (length === steps.length && halts.length === 0) return true;

  const path = steps
    .slice(0, length)
    .map(({ at }, index) => ({ ...bare(at), checkpoint: at.checkpoint || halts.includes(index + 1) }));
  attempt(
    reissue(
      token,
      scene,
      movement,
      path,
      halts.includes(0) ? { ...event, steps: [], next: event.steps[0] } : undefined,
      marks,
    ),
  );
  return false;
}

async function reissue(
  token: TokenDocument,
  scene: Scene,
  movement: Gaps.Movement,
  path: Gaps.Waypoint[],
  settingOut: EventOf<"move"> | undefined,
  marks: OurOptions,
) {
  // Foundry has to be done with the rejected move first.
  const { result } = await (settingOut
    ? submitEvent(scene, settingOut)
    : Promise.resolve({ result: { stopped: false } }));
  if (result.stopped || path.length === 0) return;
  const { method, autoRotate, showRuler, constrainOptions } = movement;
  const own = ourOptions({ ...marks, cleared: settingOut !== undefined });
  reissued.add(token);
  const how = { method, autoRotate, showRuler, constrainOptions: { ...constrainOptions }, ...own };
  await moveIfThere(token, path, how).finally(() => reissued.delete(token));
}

/** On every client, for each stretch of a move. The mover holds the token there until the writer is done with it. */
function afterMove(token: TokenDocument, movement: Gaps.Movement, operation: object, user: User): void {
  const [scene, marks] = [token.parent, ourOptionsIn(operation)];
  const mine = movedHere.delete(token) && user.isSelf;
  if (!scene?.id || !token.id || marks.written) return;
  const { id, chain, origin, destination, passed, pending } = movement;
  if (movement.method === "undo") {
    const [from, to] = [positionOf(origin), positionOf(destination)];
    if (entriesOf(scene).length || concernsUs(token))
      void witness(id, user, { kind: "moved-back", scene: scene.id, token: token.id, from, to });
    return;
  }
  if (chain.length === 0 || !journeys.has(token)) journeys.set(token, { id, origin: positionOf(origin) });
  const journey = journeys.get(token);
  if (!journey || !concernsUs(token)) return;
  if (isPut(movement, user)) return observe(scene, { type: "look", tokens: [token.id] });

  const own = { cleared: chain.length > 0 || marks.cleared, override: marks.override && user.isGM };
  const [next] = stepsAlong(token, scene, destination, pending.waypoints);
  const stretch = eventOf(token, journey.id, origin, stepsAlong(token, scene, origin, passed.waypoints), own);
  const event = next ? { ...stretch, next: next.step } : stretch;
  // Core throws if one move uses a key twice.
  const key = `${MODULE}.${id}`;
  // Core does not wait for handlers, so this has to come before any await.
  const held = mine && pending.waypoints.length > 0 && mustWait(scene, event) && token.pauseMovement(key) !== null;

  const route = { origin: journey.origin, destination: positionOf({ ...destination, ...pending.waypoints.at(-1) }) };
  const settled = witness(id, user, { kind: "seen", scene: scene.id, event, route, group: stableId(journey.id) });
  if (!held) return;
  void settled.then((reply) => {
    if (token.movement.id !== id) return;
    if ("result" in reply && reply.result.stopped) token.stopMovement();
    else token.resumeMovement(id, key);
  });
}

function mustWait(scene: Scene, event: EventOf<"move">): boolean {
  const outcome = resolve(event, battlefieldOf(scene));
  return !isIdle(outcome) || (outcome.kind === "settled" && outcome.result.stopped === true);
}

export function watchMoves(): void {
  Hooks.on("preMoveToken", beforeMove);
  Hooks.on("moveToken", afterMove);
}

/** A GM's move past a refusal. */
export async function moveAnyway(token: TokenDocument, waypoints: readonly Gaps.Waypoint[]): Promise<void> {
  await moveIfThere(token, waypoints.map(bare), ourOptions({ override: true }));
}
