import { terrainOf } from "../../read/terrain-index";
import { onActorChange } from "../../hooks/appearance";
import { forgetSight, isHiddenFrom } from "./visibility";

const SIGHT = 0;

/** The viewed scene, if it has terrain that obscures. On any other, a test of sight costs one look at this. */
let veiled: Scene | undefined;
let due = false;

const layered = new WeakSet<object>();

export const sightModes = (): [string, Gaps.DetectionMode][] =>
  Object.entries(CONFIG.Canvas.detectionModes as unknown as Record<string, Gaps.DetectionMode>).filter(
    ([, { type }]) => type === SIGHT,
  );

function findVeils(): void {
  const { scene } = canvas;
  const index = scene && terrainOf(scene);
  const found = index && [...index.all()].some(({ terrain }) => index.rules.get("terrain", terrain).obscures);
  veiled = found ? scene : undefined;
  forgetSight();
}

const idOf = (object: Gaps.Placeable | null | undefined): string =>
  object?.document?.documentName === "Token" ? object.document.id : "";

/** Systems and modules put their own modes in CONFIG as late as they like, so each is extended where it stands. */
function layerModes(): void {
  for (const [, mode] of sightModes()) {
    if (layered.has(mode)) continue;
    layered.add(mode);
    class DetectionMode extends (mode.constructor as new () => Gaps.DetectionMode) {
      override _testPoint(...args: Parameters<Gaps.DetectionMode["_testPoint"]>): boolean {
        const [source, , target] = args;
        return super._testPoint(...args) && !(veiled && isHiddenFrom(veiled, idOf(source.object), idOf(target)));
      }
    }
    Object.setPrototypeOf(mode, DetectionMode.prototype);
  }
}

/** Without token vision core tests no detection mode, so a player sees what any of their own tokens would. */
function hiddenWithoutVision(token: TokenDocument): boolean {
  const scene = veiled;
  if (!scene || scene.tokenVision || game.user.isGM || token.isOwner) return false;
  const eyes = scene.tokens.filter(({ actor, isOwner, hidden }) => Boolean(actor) && isOwner && !hidden);
  return eyes.length > 0 && eyes.every(({ id }) => isHiddenFrom(scene, id ?? "", token.id ?? ""));
}

/** Core does not look again when a Region changes. One write can bring hundreds of hooks, so they are gathered. */
function lookAgain(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const before = veiled;
    findVeils();
    if (!canvas.ready || !(before ?? veiled)) return;
    if (canvas.scene?.tokenVision) canvas.perception.update({ refreshVision: true });
    else for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshVisibility: true });
  });
}

/** Runs at `setup`, when the game system and other modules have configured their own Token. */
export function limitTokenVisibility(): void {
  const tokens = CONFIG.Token as unknown as { objectClass: new (...args: never[]) => Gaps.SeenToken };
  tokens.objectClass = class Token extends tokens.objectClass {
    override get isVisible(): boolean {
      return super.isVisible && !hiddenWithoutVision(this.document);
    }
  };
  Hooks.on("canvasInit", () => {
    layerModes();
    findVeils();
  });
  Hooks.on("livingTerrain.terrainChanged", (scene) => scene === canvas.scene && lookAgain());
  Hooks.on("livingTerrain.rulesChanged", lookAgain);
  const ifVeiled = () => void (veiled && lookAgain());
  onActorChange(ifVeiled);
  for (const hook of ["createToken", "updateToken", "deleteToken"] as const) Hooks.on(hook, ifVeiled);
}
