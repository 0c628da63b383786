import { viewedPlane } from "../../foundry/core";
import { MODULE } from "../../foundry/module";
import { battlefieldOf } from "../../foundry/read/battlefield";
import { settings } from "../../foundry/settings";
import { attempt } from "../../foundry/words";
import type { Patch } from "../../rules/battlefield";
import type { Play } from "../../rules/play";
import { survey } from "../../rules/resolve";
import { drawLabel, MARK_COLOURS } from "./labels";
import { mayMove, reducedMotion } from "./motion";
import { type Painting, paintTerrain } from "./paint";
import { type Mark, marksOn, shownPatches } from "./shown";
import { hideTip } from "./tip";

/** A picture, and what it was drawn from besides its patch. */
interface Drawn {
  readonly key: string;
  readonly painting: Painting;
}

const paintings = new Map<Patch, Drawn>();
const labels = new Map<Patch, Drawn>();

const HOVER_DELAY = 450;
const FAINTNESS: Partial<Record<Mark["kind"], number>> = { inactive: 0.3, secret: 0.65 };

/** Foundry orders its primary group by elevation first, so terrain covers whatever lies below its floor. */
function orderOf(play: Play, patch: Patch, viewed: number): { elevation: number; sortLayer: number } {
  const { TILES, TOKENS } = foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS;
  const { floor, bottom, top } = patch.extent;
  const layer = play.ground.layerOf(patch).id;
  if (layer === "ground") return { elevation: floor, sortLayer: TILES + 10 };
  const elevation = Math.min(top, Math.max(bottom, viewed));
  // A cloud with no top stays under the roofs.
  if (layer === "cloud") return { elevation: Number.isFinite(top) ? top : elevation, sortLayer: TOKENS + 10 };
  return { elevation, sortLayer: TILES + 20 };
}

function keep(drawn: Map<Patch, Drawn>, patch: Patch, key: string, order: object, draw: () => Painting): Painting {
  const old = drawn.get(patch);
  if (old?.key === key) return old.painting;
  old?.painting.destroy();
  const painting = Object.assign(draw(), order, { name: MODULE });
  canvas.primary?.addChild(painting);
  drawn.set(patch, { key, painting });
  return painting;
}

function sweep(drawn: Map<Patch, Drawn>, wanted?: ReadonlySet<Patch>): void {
  for (const [patch, { painting }] of drawn) {
    if (wanted?.has(patch)) continue;
    painting.destroy();
    drawn.delete(patch);
  }
}

/** Draws what is new on the viewed scene, takes away what is gone, and leaves the rest alone. */
export function refreshMap(): void {
  const { scene } = canvas;
  if (!canvas.ready || !scene) return;
  const play = survey(battlefieldOf(scene));
  const [shown, labelled] = [new Set(shownPatches(scene)), new Set<Patch>()];
  const opacity = Number(settings().get(MODULE, "opacity"));
  const [moving, viewed] = [mayMove(), viewedPlane(scene).elevation];
  const { TOKENS } = foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS;
  for (const patch of shown) {
    const [marks, order] = [marksOn(play, patch), orderOf(play, patch, viewed)];
    const kind = marks[0]?.kind ?? "time";
    const dashes = kind === "time" ? undefined : MARK_COLOURS[kind];
    const paint = () => paintTerrain(play.board, patch.terrain, patch.area, patch.options, dashes);
    keep(paintings, patch, [dashes, moving].join(), order, paint).alpha = opacity * (FAINTNESS[kind] ?? 1);
    if (marks.length === 0) continue;
    labelled.add(patch);
    const label = () => drawLabel(marks, patch.area, play.board, play.ground.layerOf(patch).id !== "ground");
    keep(labels, patch, JSON.stringify(marks), { ...order, sortLayer: TOKENS + 20 }, label);
  }
  sweep(paintings, shown);
  sweep(labels, labelled);
}

let resting: number | undefined;

function stopHovering(): void {
  clearTimeout(resting);
  hideTip("hover");
}

/** The page's own events are used, since the canvas gives its events to the active tool alone. */
function pointerMoved({ target, buttons, clientX: x, clientY: y }: PointerEvent): void {
  stopHovering();
  if (!paintings.size || buttons || target !== canvas.app?.view || !settings().get(MODULE, "hover")) return;
  resting = window.setTimeout(() => attempt(import("./hover").then(({ describe }) => describe({ x, y }))), HOVER_DELAY);
}

addEventListener("pointermove", pointerMoved, { capture: true, passive: true });
for (const type of ["pointerdown", "pointerout", "wheel", "keydown"])
  addEventListener(type, stopHovering, { capture: true, passive: true });
reducedMotion.addEventListener("change", refreshMap);
Hooks.on("canvasTearDown", () => {
  stopHovering();
  sweep(paintings);
  sweep(labels);
});
