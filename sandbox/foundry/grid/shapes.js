/** A Region's shapes as rings of points. `gridBased` shapes are drawn as if they were not. */
const radians = (degrees) => (degrees * Math.PI) / 180;

function place(points, { x, y, rotation = 0 }) {
  const [cos, sin] = [Math.cos(radians(rotation)), Math.sin(radians(rotation))];
  return points.map((point) => ({ x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos }));
}

function arc(radiusX, radiusY = radiusX, from = 0, sweep = 360) {
  // Close enough that the polygon strays less than a quarter of a pixel from the curve.
  const steps = 4 * Math.ceil((Math.sqrt(2 * Math.max(radiusX, radiusY, 2)) * radians(sweep)) / 8);
  const angles = Array.from({ length: steps + Number(sweep < 360) }, (_, n) => radians(from + (sweep * n) / steps));
  return angles.map((angle) => ({ x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle) }));
}

const box = (x, y, width, height) => [0, 1, 1, 0].map((far, n) => ({ x: x + far * width, y: n < 2 ? y : y + height }));

const RINGS = {
  rectangle({ x, y, width, height, rotation, anchorX, anchorY }) {
    if (anchorX !== undefined)
      return [place(box(-anchorX * width, -anchorY * height, width, height), { x, y, rotation })];
    return [place(box(-width / 2, -height / 2, width, height), { x: x + width / 2, y: y + height / 2, rotation })];
  },
  circle: (shape) => [place(arc(shape.radius), shape)],
  ellipse: (shape) => [place(arc(shape.radiusX, shape.radiusY), shape)],
  polygon: ({ points }) => [points.flatMap((x, n) => (n % 2 ? [] : [{ x, y: points[n + 1] }]))],
  cone: (shape) => [place([{ x: 0, y: 0 }, ...arc(shape.radius, shape.radius, -shape.angle / 2, shape.angle)], shape)],
  line: (shape) => [place(box(0, -shape.width / 2, shape.length, shape.width), shape)],
  ring: (shape) => [
    place(arc(shape.radius + shape.outerWidth), shape),
    Object.assign(place(arc(Math.max(shape.radius - shape.innerWidth, 0)), shape), { cutOut: true }),
  ],
  grid: ({ offsets }, grid) => offsets.map((offset) => grid.getVertices(offset)),
  token(shape, grid) {
    const { width, height, spaces } = grid._footprint(shape);
    if (!grid.isHexagonal) return [box(shape.x, shape.y, width, height)];
    return spaces.map(({ x, y }) => place(grid.getShape(), { x: shape.x + x, y: shape.y + y }));
  },
  emanation({ base, radius }, grid) {
    const rings = ringsOf({ rotation: 0, ...base }, grid);
    const margin = (from, to) => {
      const [length, rotation] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
      return [
        place(arc(radius), from),
        place(box(0, -radius, length, 2 * radius), { ...from, rotation: rotation / radians(1) }),
      ];
    };
    return [...rings, ...rings.flatMap((ring) => ring.flatMap((corner, n) => margin(ring.at(n - 1), corner)))];
  },
};

export const ringsOf = (shape, grid) => RINGS[shape.type](shape, grid);
