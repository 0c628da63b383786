import { Brush } from "./brush.js";
import { anvil, barrel, brazier, carpet, crate, masonry, pillar, rock, tree } from "./props.js";

export const SIZE = { width: 2000, height: 1500 };
export const DOOR = [1100, 400, 1100, 500];
// prettier-ignore
export const BRAZIERS = [[1165, 165], [1835, 165], [1035, 335]];
export const WALLS = [
  [1100, 100, 1900, 100],
  [1900, 100, 1900, 700],
  [1100, 100, 1100, 400],
  [1100, 500, 1100, 700],
  [1100, 700, 1400, 700],
  [1700, 700, 1900, 700],
  [300, 300, 600, 300],
  [300, 300, 300, 500],
];

const road = (x) => 1130 - x * 0.16 + Math.sin(x / 260) * 70 + Math.max(0, x - 1300) * 0.5;
const fromYard = (x, y) => Math.hypot((x - 1120) / 680, (y - 790) / 470);

function meadow(brush) {
  brush.context.fillStyle = "#566b39";
  brush.context.fillRect(0, 0, SIZE.width, SIZE.height);
  for (const colour of ["#334e2e", "#8a9447", "#46663c"])
    brush.scatter(45, (x, y) => brush.wash(x, y, brush.between(60, 220), colour, 0.4));
  for (let x = -50; x < SIZE.width + 50; x += 22)
    brush.wash(x, road(x) + brush.between(-30, 30), brush.between(80, 135), "#927850", 0.55, 0.4);
  brush.scatter(420, (x, y) => fromYard(x, y) < 1 && brush.wash(x, y, 110, "#6a5a40", 0.6, 0.3));
  for (const rut of [-30, 30])
    brush.line(
      Array.from({ length: 51 }, (_, n) => [n * 40, road(n * 40) + rut + brush.between(-3, 3)]),
      "#4d3b2230",
      12,
    );
  brush.scatter(6000, (x, y) => {
    if (Math.abs(y - road(x)) < brush.between(60, 120) || fromYard(x, y) < 0.85) return;
    const blade = (lean) => [x + lean + brush.between(-3, 3), y - brush.between(7, 15)];
    brush.line([blade(-5), [x, y], blade(0), [x + 2, y], blade(7)], brush.tint([84, 36, 35], 11, 0.6), 1.8);
  });
  brush.scatter(45, (x, y) => {
    const colour = x % 2 < 1 ? "#efe6c4" : "#d9b84e";
    if (Math.abs(y - road(x)) > 130)
      for (let n = 0; n < 7; n++) brush.disc(x + brush.between(-30, 30), y + brush.between(-24, 24), 2.6, colour);
  });
  brush.scatter(160, (x, y) => rock(brush, x, y, brush.between(3, 7)));
}

function paving(brush) {
  for (let y = 250; y < 1300; y += 50) {
    for (let x = 350 + (y % 100) / 2, width; x < 1850; x += width) {
      width = brush.between(46, 84);
      if (fromYard(x, y) > brush.between(0.72, 1.04) || brush.between(0, 1) < 0.025) continue;
      brush.at(x, y, brush.between(-0.025, 0.025), () => brush.stone(0, 0, width, 50, [38, 12, 51]));
    }
  }
  brush.scatter(
    200,
    (x, y) => fromYard(x, y) < 1.05 && brush.wash(x, y, brush.between(30, 100), "#465c2c", 0.34 * fromYard(x, y)),
  );
  brush.context.fillStyle = "#25232a";
  brush.context.fillRect(1100, 100, 800, 600);
  for (let y = 100; y < 700; y += 100) {
    for (let x = 1100; x < 1900; x += 100) {
      const size = brush.between(0, 1) < 0.3 ? 50 : 100;
      for (let n = 0; n < (100 / size) ** 2; n++)
        brush.stone(x + (n % 2) * size, y + (n >> 1) * size, size, size, [222, 8, 39]);
    }
  }
}

// prettier-ignore
function ruin(brush) {
  carpet(brush, 1440, 450, 285, 62);
  anvil(brush, 1810, 450);
  for (const [x1, y1, x2, y2] of WALLS) {
    for (let along = 0; along <= x2 - x1 + y2 - y1; along += 25) {
      brush.wash(Math.min(x1 + along, x2) + 12, Math.min(y1 + along, y2) + 16, 62, "#080a10", 0.36);
    }
  }
  WALLS.forEach((wall) => masonry(brush, wall));
  for (const [x, y] of [[1430, 705], [1670, 700], [635, 305], [300, 540]]) {
    for (let n = 0; n < 9; n++) rock(brush, x + brush.between(-38, 38), y + brush.between(-40, 40), brush.between(6, 19));
  }
  for (const x of [1300, 1500, 1700]) pillar(brush, x, 300);
  for (const [x, y] of BRAZIERS) brazier(brush, x, y);
  for (const [x, y] of [[1842, 640], [1782, 646], [1846, 580], [1160, 762], [1222, 756], [365, 362]]) barrel(brush, x, y);
  for (const [x, y, angle] of [[1166, 638, 0.05], [1240, 642, -0.2], [1840, 768, 0.2], [438, 362, 0.1]]) crate(brush, x, y, angle);
}

// prettier-ignore
function woods(brush) {
  for (const [x, y, radius] of [[230, 760, 40], [180, 800, 22], [1230, 1390, 44], [1290, 1420, 24], [900, 150, 34]]) rock(brush, x, y, radius);
  for (const [x, y] of [[1010, 90], [250, 260], [690, 1420], [1930, 800], [1480, 1440], [130, 640]]) tree(brush, x, y, 46, 100);
  for (const [x, y, radius] of [[60, 420, 130], [90, 90, 180], [390, 30, 130], [130, 1450, 150], [1990, 1000, 120], [1680, 1500, 130]]) tree(brush, x, y, radius);
  tree(brush, 690, 50, 115, 62);
  tree(brush, 440, 1460, 120, 58);
}

/** Paints the ruined forge and returns the canvas. Nothing here is terrain: only the module draws that. */
export function paintMap() {
  const brush = new Brush(SIZE.width, SIZE.height);
  for (const paint of [meadow, paving, ruin, woods]) paint(brush);
  brush.scatter(14000, (x, y) => {
    brush.context.fillStyle = x % 2 < 1 ? "#0000001c" : "#ffffff12";
    brush.context.fillRect(x, y, 3, 3);
  });
  const dusk = brush.context.createRadialGradient(1000, 750, 550, 1000, 750, 1350);
  dusk.addColorStop(0, "#0a0e1c10");
  dusk.addColorStop(1, "#0a0e1c90");
  brush.context.fillStyle = dusk;
  brush.context.fillRect(0, 0, SIZE.width, SIZE.height);
  return brush.canvas;
}
