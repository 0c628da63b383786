import { BaseGrid } from "./base.js";

const TALL = 2 / Math.sqrt(3);
const NEIGHBOURS = [-1, 0, 1].flatMap((q) => [-1, 0, 1].filter((r) => q !== r).map((r) => [q, r]));

/** Worked out for rows of pointy-topped hexes; columns of flat-topped ones are the same, transposed. */
export class HexagonalGrid extends BaseGrid {
  constructor({ columns = false, even = false, ...config }) {
    super(config);
    Object.assign(this, { columns, even, type: 2 + Number(even) + 2 * Number(columns) });
    this[columns ? "sizeX" : "sizeY"] *= TALL;
    this._indent = this._unconfirmed.firstHex === "whole" ? 0.5 : 0;
  }
  #point({ x, y }) {
    return this.columns ? { x: y, y: x } : { x, y };
  }
  #offset({ i, j }) {
    return this.columns ? { i: j, j: i } : { i, j };
  }
  /** How far a row is pushed along, in hexes. */
  #shift(row) {
    return (Math.abs(row % 2) === 1) === this.even ? 0 : 0.5;
  }
  /** Axial coordinates: `r` is the row, and `q` runs along it. */
  #axial(offset) {
    const { i, j } = this.#offset(offset);
    return { q: j + this.#shift(i) - this.#shift(0) - i / 2, r: i };
  }
  #nearest(q, r) {
    const exact = [q, r, -q - r];
    const whole = exact.map(Math.round);
    const errors = whole.map((value, n) => Math.abs(value - exact[n]));
    whole[errors.indexOf(Math.max(...errors))] -= whole[0] + whole[1] + whole[2];
    const i = whole[1] + 0;
    return this.#offset({ i, j: whole[0] + i / 2 + this.#shift(0) - this.#shift(i) });
  }

  _offsetAt(point) {
    const { x, y } = this.#point(point);
    const r = (y / (this.size * TALL) - 0.5) / 0.75;
    return this.#nearest(x / this.size - this._indent - this.#shift(0) - r / 2, r);
  }
  _centreOf(offset) {
    const { i, j } = this.#offset(offset);
    return this.#point({ x: (j + this.#shift(i) + this._indent) * this.size, y: (0.75 * i + 0.5) * this.size * TALL });
  }
  getShape() {
    const [xs, ys] = [
      [0, 2, 2, 0, -2, -2],
      [-2, -1, 1, 2, 1, -1],
    ];
    const corners = xs.map((x, n) => this.#point({ x: (x * this.size) / 4, y: (ys[n] * this.size * TALL) / 4 }));
    return this.columns ? corners.reverse() : corners;
  }
  getSnappedPoint({ x, y }, { mode }) {
    if (mode & 0x1) return this.getCenterPoint({ x, y });
    const away = (corner) => Math.hypot(corner.x - x, corner.y - y);
    return this.getVertices({ x, y }).sort((a, b) => away(a) - away(b))[0];
  }
  getOffsetRange({ x, y, width, height }) {
    if (width <= 0 || height <= 0) return super.getOffsetRange({ x, y, width, height });
    const [from, to] = [this.#point({ x, y }), this.#point({ x: x + width, y: y + height })];
    const [tall, along] = [this.size * TALL, (pixels) => pixels / this.size - this._indent];
    const first = this.#offset({ i: Math.floor((from.y / tall - 1) / 0.75) + 1, j: Math.floor(along(from.x)) });
    const end = this.#offset({ i: Math.ceil(to.y / tall / 0.75), j: Math.ceil(along(to.x) + 0.5) });
    return [first.i, first.j, end.i, end.j];
  }
  calculateDimensions(sceneWidth, sceneHeight, padding) {
    const scene = this.#point({ x: sceneWidth, y: sceneHeight });
    const stride = 0.75 * this.size * TALL;
    // An even number of rows of padding keeps the odd rows odd.
    const x = Math.ceil((padding * scene.x) / this.size) * this.size;
    const y = Math.ceil((padding * scene.y) / stride / 2) * 2 * stride;
    const whole = { x: scene.x + 2 * x, y: scene.y + 2 * y };
    const count = this.#offset({ i: Math.ceil(whole.y / stride), j: Math.ceil(whole.x / this.size + 0.5) });
    const { x: width, y: height } = this.#point(whole);
    return { width, height, ...this.#point({ x, y }), rows: count.i, columns: count.j };
  }
  _around(offset) {
    const { q, r } = this.#axial(offset);
    return NEIGHBOURS.map(([dq, dr]) => this.#nearest(q + dq, r + dr));
  }
  _axesCrossed(a, b) {
    return Number(a.i !== b.i || a.j !== b.j);
  }
  _line(from, to) {
    const [a, b] = [this.#axial(from), this.#axial(to)];
    const [dq, dr] = [b.q - a.q, b.r - a.r];
    const length = Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
    const at = (t) => this.#nearest(a.q + dq * t + this._nudge, a.r + dr * t + 2 * this._nudge);
    return Array.from({ length }, (_, n) => at((n + 1) / length));
  }

  /** A large token's rows shorten away from its widest; the two variants of a shape mirror each other. */
  _footprint({ width, height, shape }) {
    const { x: across, y: rows } = this.#point({ x: width, y: height });
    const tall = this.size * TALL;
    const size = { x: across * this.size, y: (rows < 1 ? rows : 0.75 * rows + 0.25) * tall };
    const widest = Math[shape % 2 ? "ceil" : "floor"]((Math.ceil(rows) - 1) / 2);
    const spaces = [];
    for (let row = 0; row < rows; row++) {
      const short = Math.min(Math.abs(row - widest), 1 + ((Math.ceil(across) - 1) & ~1));
      for (let n = 0; n < Math.max(across - short, 1); n++) {
        const x = (short / 2 + n + Math.min(across, 1) / 2) * this.size;
        spaces.push(this.#point({ x, y: (0.75 * row + Math.min(rows, 1) / 2) * tall }));
      }
    }
    const { x, y } = this.#point(size);
    return { width: x, height: y, spaces };
  }
}
