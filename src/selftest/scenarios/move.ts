import type { StepOf } from "./format";
import type { Outcome } from "./outcome";
import type { ScenarioContext } from "./context";

/** The part of Foundry's movement data that says what one stretch of a move cost. */
interface Stretch {
  readonly id: string;
  readonly recorded: boolean;
  readonly passed: { readonly cost: number };
}

/** Neither hook is in Foundry's types. */
interface MoveHooks {
  on(hook: string, listener: (token: TokenDocument, stretch: Stretch) => void): number;
  off(hook: string, id: number): void;
}

/** The owner's move. Its cost is read from Foundry, as the ruler shows it, and never asked of the module. */
export async function move(
  context: ScenarioContext,
  { move: name, via = [], to, action }: StepOf<"move">,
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
  // The promise says little: V13 resolves it at the first checkpoint, and the module may issue the move afresh.
  const underWay = () => ["pending", "paused"].includes(token.movement.state);
  try {
    await context.script.run(token.move(waypoints, { method: "dragging" }), underWay);
  } finally {
    for (const { hook, id } of listeners) hooks.off(hook, id);
  }

  const [first] = stretches;
  const cost = context.layout.spaces(stretches.reduce((sum, { passed }) => sum + passed.cost, 0));
  const result = { cost, refused: !first && refusals.length > 0 };
  if (!first) return { result };
  const takeBack = async () => {
    if (first.recorded && (await token.revertRecordedMovement(first.id))) return;
    await token.move({ x, y, elevation, action: "displace" }, { method: "undo" });
  };
  // The module's own undo of a move puts the token back.
  return { result, rewindLast: async (events) => events || context.script.run(takeBack()) };
}
