/** A check reads its target and an action may read anyone, so a change to any of these may show in any panel. */
const DOCUMENTS = ["Actor", "ActiveEffect", "Item", "Token", "Combat", "Combatant", "Scene", "User"];

const HOOKS = [
  ...DOCUMENTS.flatMap((type) => ["create", "update", "delete"].map((change) => change + type)),
  "targetToken",
  "updateWorldTime",
  "canvasReady",
];

/** One event makes several writes, and they are shown together. */
const GATHER_MS = 30;

export function onAnyChange(listener: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      listener();
    }, GATHER_MS);
  };
  for (const hook of HOOKS) Hooks.on(hook as "canvasReady", soon);
  Hooks.on("livingTerrain.terrainChanged", soon);
  Hooks.on("livingTerrain.rulesChanged", soon);
}
