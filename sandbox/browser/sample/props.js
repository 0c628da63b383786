const INK = "#1a140ecc";
// prettier-ignore
const box = (width, height) => [[-width, -height], [width, -height], [width, height], [-width, height]];
const shadow = (brush, x, y, radius) => brush.wash(x + radius / 4, y + radius / 3, radius * 1.5, "#080a10", 0.6, 0.45);

export function rock(brush, x, y, radius) {
  shadow(brush, x, y, radius);
  brush.shape(brush.blob(x, y, radius, { corners: 7 }), brush.tint([40, 7, 42]), INK);
  brush.shape(brush.blob(x - radius / 6, y - radius / 5, radius * 0.6, { corners: 6 }), brush.tint([42, 9, 55]));
}

export function tree(brush, x, y, radius, hue = 112) {
  shadow(brush, x, y, radius);
  for (let tier = 0; tier < 5; tier++) {
    const reach = radius * (0.92 - tier * 0.15);
    for (let n = 0; n < (reach * reach) / 42 + 6; n++) {
      const [angle, distance] = [brush.between(0, 7), reach * Math.sqrt(brush.between(0, 1))];
      const [leafX, leafY] = [Math.cos(angle), Math.sin(angle)].map((along) => along * distance - (tier * radius) / 22);
      const leaves = brush.blob(x + leafX, y + leafY, brush.between(12, 22) - tier * 2, { corners: 9, rough: 0.3 });
      brush.shape(
        leaves,
        brush.tint([hue - tier * 7, 36 + tier * 2, 15 + tier * 6.5], 2.5),
        tier < 3 ? "#08140a40" : null,
        1.5,
      );
    }
  }
}

// prettier-ignore
export function barrel(brush, x, y) {
  shadow(brush, x, y, 28);
  brush.disc(x, y, 29, "#3b3a3c", INK);
  brush.disc(x, y, 23, brush.tint([28, 42, 38]), "#5b3d21", 4);
  brush.at(x, y, brush.between(0, 3), () => {
    for (const plank of [-11, 0, 11]) brush.line([[plank, -20], [plank, 20]], "#2a1a0c88", 1.5);
  });
}

// prettier-ignore
export function crate(brush, x, y, angle) {
  shadow(brush, x, y, 36);
  brush.at(x, y, angle, () => {
    brush.shape(box(32, 32), brush.tint([33, 40, 45]), INK, 3);
    brush.shape(box(24, 24), brush.tint([30, 40, 34]), "#2a1a0c99");
    for (const plank of [-12, 0, 12]) brush.line([[plank, -24], [plank, 24]], "#2a1a0c66", 1.5);
    brush.line([[-24, -24], [24, 24]], "#9c7645", 8);
  });
}

export function pillar(brush, x, y) {
  shadow(brush, x, y, 42);
  brush.stone(x - 36, y - 36, 72, 72, [36, 8, 44]);
  brush.disc(x, y, 27, "#a39b8a", INK, 3);
  brush.disc(x - 2, y - 2, 18, "#b8b09d", "#0002");
}

export function brazier(brush, x, y) {
  shadow(brush, x, y, 24);
  brush.disc(x, y, 24, "#2c2a2c", INK, 3);
  brush.disc(x, y, 17, "#7a2410", "#6a6468", 3);
  brush.wash(x, y, 20, "#ffc255", 1, 0.2);
}

// prettier-ignore
export function anvil(brush, x, y) {
  shadow(brush, x, y, 40);
  brush.shape(brush.blob(x, y, 38, { corners: 14, rough: 0.05 }), "#6b4c2c", INK, 3);
  brush.at(x, y, -0.3, () => {
    brush.shape([[-50, 0], [-20, -14], [36, -16], [36, 16], [-20, 14]], "#555b66", INK, 3);
    brush.shape([[-16, -9], [31, -11], [31, 7], [-16, 7]], "#8c95a3");
  });
}

// prettier-ignore
export function carpet(brush, x, y, halfWidth, halfHeight) {
  brush.at(x, y, 0.01, () => {
    brush.shape(box(halfWidth, halfHeight), "#6c2327", INK, 3);
    brush.shape(box(halfWidth - 12, halfHeight - 12), "#7d2b2b", "#c79a4e", 4);
    for (let along = 70 - halfWidth; along < halfWidth - 50; along += 72) {
      brush.shape([[along - 26, 0], [along, -26], [along + 26, 0], [along, 26]], "#5a1c22", "#c79a4e99");
    }
  });
}

/** Masonry along a wall that runs east or south. */
export function masonry(brush, [x1, y1, x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  brush.at(x1, y1, Math.atan2(y2 - y1, x2 - x1), () => {
    brush.context.fillStyle = "#221e1a";
    brush.context.fillRect(-20, -22, length + 40, 44);
    for (const course of [-21, 0]) {
      for (let along = -20, size; along < length + 12; along += size) {
        size = Math.min(brush.between(30, 58), length + 20 - along);
        brush.stone(along, course, size, 21, [38, 11, 60]);
      }
    }
  });
}
