import { isDerived } from "../derived";
import { planLights } from "../canvas/light/terrain";
import { ourOptionsIn } from "../module";
import { terrainOf } from "../read/terrain-index";
import { setting } from "../settings";
import { afterEachJob, isWriter, observe } from "../network/submit";
import { apply } from "../write/apply";
import { logOf } from "../events/log";

/** The scenes whose derived documents this writer has made match their terrain. */
let current = new WeakSet<Scene>();

async function derive(scene: Scene): Promise<void> {
  if (current.has(scene) || !logOf(scene).usable) return;
  current.add(scene);
  try {
    await apply(planLights(scene));
    if (game.modules.get("limits")?.active) await apply((await import("../canvas/sight/limits")).planLimits(scene));
  } catch (error) {
    current.delete(scene);
    throw error;
  }
}

const hasDerived = (scene: Scene): boolean =>
  [scene.lights.contents, ...scene.regions.map(({ behaviors }) => behaviors.contents)]
    .flat()
    .some(({ _source }) => isDerived(_source));

/** Documents are derived after a job, so that no two writes race. Where no job may be coming, an empty one is made. */
function review(scene: Scene): void {
  current.delete(scene);
  if (!isWriter() || !logOf(scene).usable) return;
  if (terrainOf(scene).size > 0 || hasDerived(scene)) observe(scene, { type: "look", tokens: [] });
}

function reviewAll(): void {
  current = new WeakSet();
  if (isWriter()) for (const scene of game.scenes) review(scene);
}

export function watchDerived(): void {
  afterEachJob(derive);
  Hooks.on("livingTerrain.catchUp", reviewAll);
  Hooks.on("livingTerrain.rulesChanged", reviewAll);
  Hooks.on("livingTerrain.terrainChanged", (scene) => (setting("paused") ? review(scene) : current.delete(scene)));
  Hooks.on("createScene", review);
  Hooks.on("updateScene", (scene, changed) => {
    if (["grid", "width", "height", "padding"].some((key) => key in changed)) review(scene);
  });
  // Foundry's own undo can bring back a light whose fire has gone.
  for (const hook of ["createAmbientLight", "deleteAmbientLight"] as const) {
    Hooks.on(hook, ({ parent, _source }: AmbientLightDocument, options: object) => {
      if (parent && isDerived(_source) && !ourOptionsIn(options).written) review(parent);
    });
  }
}
