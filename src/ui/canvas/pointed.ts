import { boardOf, footprint } from "../../foundry/read/board";
import { stepsAlong } from "../../foundry/read/path";
import type { Area, Point } from "../../geometry/types";

// Where this user is pointing, for terrain that is drawn only there.

let pointer: Point | undefined;
const dragged = new Set<Gaps.DrawnToken>();

function pathOf(token: Gaps.DrawnToken, scene: Scene): Area[] {
  const { document } = token;
  const path = token._plannedMovement[game.user.id]?.foundPath;
  const steps = path ? stepsAlong(document, scene, document._source, path) : [];
  return steps.map(({ step }) => footprint(boardOf(scene), document, step));
}

/** A test of whether an area is under the pointer, or along the path of a token that this user drags. */
export function pointedAt(scene: Scene): (area: Area) => boolean {
  const at = pointer && canvas.canvasCoordinatesFromClient(pointer);
  const steps = [...dragged].flatMap((token) => pathOf(token, scene));
  return (area) => (!!at && area.contains(at)) || steps.some((step) => step.overlaps(area));
}

export function watchPointing(changed: () => void): void {
  const point = ({ target, clientX: x, clientY: y }: PointerEvent) => {
    pointer = target === canvas.app?.view ? { x, y } : undefined;
    changed();
  };
  addEventListener("pointermove", point, { capture: true, passive: true });
  Hooks.on("refreshToken", (drawn: object, flags: { refreshRuler?: boolean } = {}) => {
    if (!flags.refreshRuler) return;
    const token = drawn as Gaps.DrawnToken;
    if (token._plannedMovement[game.user.id]) dragged.add(token);
    else dragged.delete(token);
    changed();
  });
  for (const hook of ["canvasTearDown", "deleteToken"] as const) Hooks.on(hook, () => dragged.clear());
}
