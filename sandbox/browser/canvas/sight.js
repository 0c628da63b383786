const side = (ax, ay, bx, by, { x, y }) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

function blocks(wall, from, to) {
  const [ax, ay, bx, by] = wall.c;
  if (!wall.sight || (wall.door && wall.ds === 1)) return false;
  const straddles = side(ax, ay, bx, by, from) * side(ax, ay, bx, by, to) < 0;
  return (
    straddles &&
    side(from.x, from.y, to.x, to.y, { x: ax, y: ay }) !== side(from.x, from.y, to.x, to.y, { x: bx, y: by })
  );
}

/** The table is lit everywhere, so every seeing token has light perception without limit, as well as basic sight. */
export class DetectionMode {
  static DETECTION_TYPES = Object.freeze({ SIGHT: 0, SOUND: 1, MOVE: 2, OTHER: 3 });

  constructor(data) {
    Object.assign(this, { type: 0, walls: true, angle: true, tokenConfig: true }, data);
  }

  toObject() {
    return { ...this };
  }

  testVisibility(source, mode, { object, tests }) {
    return mode.enabled && tests.some((test) => this._testPoint(source, mode, object, test));
  }

  _testPoint(source, mode, target, { point }) {
    const distance = (Math.hypot(point.x - source.x, point.y - source.y) / canvas.grid.size) * canvas.grid.distance;
    return (
      distance <= (mode.range ?? Infinity) &&
      !(this.walls && canvas.scene.walls.some((wall) => blocks(wall, source, point)))
    );
  }
}

export function detectionModes() {
  const modes = [
    ...["basicSight", "lightPerception", "seeInvisibility", "seeAll"].map((id) => ({ id })),
    ...[
      ["feelTremor", 2],
      ["senseInvisibility", 3],
      ["senseAll", 3],
    ].map(([id, type]) => ({ id, type, walls: false })),
  ];
  return Object.fromEntries(modes.map((mode) => [mode.id, new DetectionMode(mode)]));
}

/** The tokens that the user sees through: the controlled ones, or for a player with none, all that they own. */
function viewers() {
  const seeing = (tokens) => tokens.filter(({ document }) => document.sight.enabled);
  const controlled = seeing(canvas.tokens.controlled);
  return controlled.length || game.user.isGM
    ? controlled
    : seeing(canvas.tokens.placeables.filter((token) => token.document.isOwner));
}

export function testVisibility({ x, y, elevation = 0 }, { object = null } = {}) {
  const eyes = viewers();
  if (!canvas.scene.tokenVision || eyes.includes(object)) return true;
  if (!eyes.length) return game.user.isGM;
  const level = game.release.generation >= 14 ? { level: canvas.level } : {};
  const tests = [{ point: { x, y, elevation }, los: new Map(), ...level }];
  return eyes.some((token) => {
    const origin = { ...token.center, elevation: token.document.elevation };
    const source = { ...origin, origin, data: origin, object: token };
    const modes = [
      { id: "basicSight", range: token.document.sight.range },
      { id: "lightPerception", range: null },
    ];
    return modes.some((mode) =>
      CONFIG.Canvas.detectionModes[mode.id].testVisibility(source, { ...mode, enabled: true }, { object, tests }),
    );
  });
}
