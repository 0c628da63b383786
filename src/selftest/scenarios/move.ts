import type { StepOf } from "./format";
import type { Outcome } from "./outcome";
import type { ScenarioContext } from "./context";

type Priced = Gaps.Waypoint & { readonly cost: number };

/** The part of Foundry's movement data that says what one stretch of a move cost. */
interface Stretch {
  readonly id: string;
  readonly recorded: boolean;
  readonly origin: Gaps.Waypoint;
  readonly passed: { readonly waypoints: readonly Priced[] };
}

/** What a path cost as far as the token got, which is short of its end if the token was put back. */
function costSoFar(token: TokenDocument, origin: Gaps.Waypoint, path: readonly Priced[]): number {
  const { x, y, elevation } = token._source;
  const apart = (a: { x: number; y: number }, b: typeof a) => Math.hypot(a.x - b.x, a.y - b.y);
  // The rules put a token back by displacing it, after its own move.
  const walked = path.filter((waypoint) => waypoint.action !== "displace" || path[0]?.action === "displace");
  const sum = (count: number) => walked.slice(0, count).reduce((total, { cost }) => total + cost, 0);
  if (walked.length === path.length) return sum(path.length);
  const starts = [origin, ...walked];
  const detours = walked.map((to, at) => {
    const from = starts[at] ?? origin;
    return apart(from, { x, y }) + apart({ x, y }, to) - apart(from, to);
  });
  // Where a path crosses that place twice, the later crossing is taken for the stop.
  const line = detours.lastIndexOf(Math.min(...detours));
  const [from, to] = [starts[line] ?? origin, walked[line]];
  if (to && apart(to, { x, y }) === 0) return sum(line + 1);
  const object: Gaps.PricingToken | null = token.object;
  return sum(line) + (object?.measureMovementPath?.([from, { x, y, elevation, action: to?.action }]).cost ?? 0);
}

/** Neither hook is in Foundry's types. */
interface MoveHooks {
  on(hook: string, listener: (token: TokenDocument, stretch: Stretch) => void): number;
  off(hook: string, id: number): void;
}

/** The owner's move. Its cost is read from Foundry, as the ruler shows it, and never asked of the module. */
export async function move(
  context: ScenarioContext,
  { move: name, via = [], to, action, method }: StepOf<"move">,
): Promise<Outcome> {
  const owner = context.owner(name);
  const token = owner.token(name);
  const { x, y, elevation, width } = token._source;
  const snapped = context.layout.kind !== "gridless";
  const waypoints = [...via, to].map((cell) => ({
    ...context.layout.position(cell, width),
    ...(action && { action }),
    snapped,
    explicit: true,
  }));

  const stretches: Stretch[] = [];
  const refusals: unknown[] = [];
  const hooks = owner.client.Hooks as MoveHooks;
  const collect = (hook: string, into: unknown[]) => {
    const id = hooks.on(hook, (moved, detail) => {
      if (moved.id === token.id) into.push(detail);
    });
    return { hook, id };
  };
  const listeners = [collect("moveToken", stretches), collect("livingTerrain.refused", refusals)];
  // The promise says little: V13 resolves it at the first checkpoint.
  const underWay = () => ["pending", "paused"].includes(token.movement.state);
  try {
    await context.script.run(token.move(waypoints, { method }), underWay);
  } finally {
    for (const { hook, id } of listeners) hooks.off(hook, id);
  }

  const [first] = stretches;
  const path = stretches.flatMap(({ passed }) => passed.waypoints);
  const cost = first ? context.layout.spaces(costSoFar(token, first.origin, path)) : 0;
  const result = { cost, refused: !first && refusals.length > 0 };
  // A move that was put back to its start, with nothing else to undo, is no step of the game.
  const isVoid = path.at(-1)?.action === "displace" && token._source.x === x && token._source.y === y;
  if (!first || isVoid) return { result };
  const takeBack = async () => {
    if (first.recorded && (await token.revertRecordedMovement(first.id))) return;
    await token.move({ x, y, elevation, action: "displace" }, { method: "undo" });
  };
  // The module's own undo of a move puts the token back.
  return { result, rewindLast: async (events) => events || context.script.run(takeBack()) };
}
