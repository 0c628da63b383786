import { strict } from "../strict.js";

function createTokenLayer(client) {
  const objects = new Map();
  return strict("canvas.tokens", {
    get placeables() {
      return [...objects.values()];
    },
    get controlled() {
      return this.placeables.filter((object) => object.controlled);
    },
    get: (id) => objects.get(id),
    releaseAll() {
      return this.controlled.filter((object) => object.release()).length;
    },
    /** Nothing is being dragged, so no ruler needs measuring again. */
    recalculatePlannedMovementPaths() {},
    _add(token) {
      token._state.object = new client.globals.CONFIG.Token.objectClass(token);
      objects.set(token.id, token.object);
      token.object.initializeLightSource();
    },
    _remove(token) {
      if (!token.object) return;
      token.object.release();
      client.user.targets.delete(token.object);
      objects.delete(token.id);
      token._state.object = null;
    },
  });
}

/** A canvas that knows which scene is viewed, and draws nothing unless the client is given a way to. */
export function createCanvas(client) {
  const { hooks } = client;
  let drawing = Promise.resolve();
  const review = (scene) => scene._listeners.forEach((behavior) => behavior._review(client.userId));
  client.viewedScene = null;
  // Core makes a token's light source again after a change to the token, but not after one to its actor.
  hooks.on("updateToken", (token) => token.object?.initializeLightSource());

  async function draw(scene, levelId) {
    const leaving = client.viewedScene;
    canvas.ready = false;
    if (leaving) {
      hooks.callAll("canvasTearDown", canvas);
      await client.tearDownCanvas?.();
      for (const { document } of canvas.tokens.placeables) canvas.tokens._remove(document);
      client.viewedScene = null;
      review(leaving);
    }
    client.viewedScene = scene;
    client.user.viewedScene = scene?.id ?? null;
    client.send({ kind: "activity", sceneId: client.user.viewedScene });
    if (client.core >= 14) canvas.level = scene?.levels.get(levelId) ?? scene?.initialLevel ?? null;
    if (!scene) return canvas;
    hooks.callAll("canvasInit", canvas);
    for (const token of scene.tokens) canvas.tokens._add(token);
    await client.drawCanvas?.(scene);
    canvas.ready = true;
    hooks.callAll("canvasReady", canvas);
    review(scene);
    return canvas;
  }

  const members = {
    ready: false,
    initialized: client.hasCanvas,
    ...(client.hasCanvas && { tokens: createTokenLayer(client), perception: { update() {} } }),
    ...(client.core >= 14 && { level: null }),
    get scene() {
      return client.viewedScene;
    },
    get grid() {
      return client.viewedScene?.grid ?? null;
    },
    get dimensions() {
      return client.viewedScene?.dimensions ?? null;
    },
    async draw(scene = client.viewedScene, levelId = undefined) {
      if (!client.hasCanvas) return canvas;
      const next = () => draw(scene, levelId);
      return (drawing = drawing.then(next, next));
    },
  };
  // A canvas that has no renderer has no `app`. (Typings, client/canvas/board)
  const canvas = strict("canvas", members, ["app", "level", "perception", "tokens"]);
  return canvas;
}
