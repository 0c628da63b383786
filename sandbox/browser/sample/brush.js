/** Seeded drawing on a 2D canvas, so that the map is the same in every picture. */
export class Brush {
  #seed = 11;

  constructor(width, height) {
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.context = this.canvas.getContext("2d", { willReadFrequently: true });
  }

  between(low, high) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return low + (this.#seed / 2147483647) * (high - low);
  }

  /** A colour near the given hue, saturation and lightness. */
  tint([hue, saturation, lightness], spread = 4, alpha = 1) {
    const vary = (value, by) => (value + this.between(-by, by)).toFixed(1);
    return `hsl(${vary(hue, spread * 1.5)} ${vary(saturation, spread / 2)}% ${vary(lightness, spread)}% / ${alpha})`;
  }

  shape(points, fill, stroke, lineWidth = 2) {
    const { context } = this;
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth, lineJoin: "round", lineCap: "round" });
    context.beginPath();
    for (const [x, y] of points) context.lineTo(x, y);
    if (fill) context.closePath();
    if (fill) context.fill();
    if (stroke) context.stroke();
  }

  line(points, stroke, width) {
    this.shape(points, null, stroke, width);
  }

  blob(x, y, radius, { corners = 8, rough = 0.2 } = {}) {
    const turn = this.between(0, 7);
    return Array.from({ length: corners }, (_, n) => {
      const [angle, reach] = [turn + (n / corners) * Math.PI * 2, radius * this.between(1 - rough, 1 + rough)];
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    });
  }

  disc(x, y, radius, fill, stroke, width) {
    this.shape(this.blob(x, y, radius, { corners: 32, rough: 0 }), fill, stroke, width);
  }

  /** A soft spot of a colour given as #rrggbb. */
  wash(x, y, radius, colour, alpha, core = 0) {
    const gradient = this.context.createRadialGradient(x, y, radius * core, x, y, radius);
    gradient.addColorStop(
      0,
      colour +
        Math.round(alpha * 255)
          .toString(16)
          .padStart(2, "0"),
    );
    gradient.addColorStop(1, `${colour}00`);
    this.context.fillStyle = gradient;
    this.context.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }

  /** A dressed stone with chipped corners, lit from the top left. */
  stone(x, y, width, height, colour) {
    const chip = () => this.between(2, Math.min(width, height) / 7 + 2);
    const [left, top, right, bottom] = [x + 1.5, y + 1.5, x + width - 1.5, y + height - 1.5];
    // prettier-ignore
    const outline = [
      [left, bottom - chip()], [left, top + chip()], [left + chip(), top], [right - chip(), top],
      [right, top + chip()], [right, bottom - chip()], [right - chip(), bottom], [left + chip(), bottom],
    ];
    this.shape(outline, this.tint(colour), "#1c181299", 2.5);
    this.line(
      outline.slice(0, 4).map(([x, y]) => [x + 2.5, y + 2.5]),
      "#fff6e030",
      2.5,
    );
    this.line(
      outline.slice(4).map(([x, y]) => [x - 2.5, y - 2.5]),
      "#00000022",
      3,
    );
    if (width < 45 || this.between(0, 1) > 0.14) return;
    const crack = [0, 1, 2, 3].map((n) => [x + width * this.between(0.3, 0.7), y + (height * n) / 3.5]);
    this.line(crack, "#1c181270", 1.5);
  }

  /** Draws about a point, turned by an angle in radians. */
  at(x, y, angle, draw) {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    draw();
    this.context.restore();
  }

  scatter(count, draw) {
    for (let n = 0; n < count; n++) draw(this.between(0, this.canvas.width), this.between(0, this.canvas.height));
  }
}
