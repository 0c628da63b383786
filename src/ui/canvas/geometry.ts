import { bends, type Part, type Ring } from "../../geometry/gridless/rings";
import { span } from "../../geometry/segments";

export function geometryOf(vertices: number[], uvs: number[], indices: number[]): PIXI.MeshGeometry {
  const order = vertices.length / 2 > 0xffff ? new Uint32Array(indices) : new Uint16Array(indices);
  const buffers = [new Float32Array(vertices), new Float32Array(uvs), order];
  return new PIXI.MeshGeometry(...(buffers as Gaps.MeshBuffers));
}

/** The inside of some outlines. The tile is laid from the scene's corner, so that it runs on from placement to placement. */
export function body(parts: readonly Part[], tile: number): PIXI.MeshGeometry {
  const [vertices, indices]: [number[], number[]] = [[], []];
  for (const part of parts) {
    const points: number[] = [];
    const starts = part.map((ring) => {
      const start = points.length / 2;
      for (const { x, y } of ring) points.push(x, y);
      return start;
    });
    for (const index of PIXI.utils.earcut(points, starts.slice(1))) indices.push(vertices.length / 2 + index);
    for (const value of points) vertices.push(value);
  }
  const uvs = vertices.map((value) => value / tile);
  return geometryOf(vertices, uvs, indices);
}

/** A ribbon along some outlines. Its texture runs from `reach` outside them to `reach` inside, and repeats along them. */
export function ribbon(rings: readonly Ring[], reach: number): PIXI.MeshGeometry {
  const [vertices, uvs, indices]: [number[], number[], number[]] = [[], [], []];
  for (const ring of rings) {
    const corners = bends(ring);
    const length = corners.reduce((sum, [a, b]) => sum + span(a, b), 0);
    const repeats = Math.ceil(length / (2 * reach));
    let along = 0;
    for (const [at, [a, b, c]] of [...corners, ...corners.slice(0, 1)].entries()) {
      const [before, after] = [span(a, b) || 1, span(b, c) || 1];
      const [x, y] = [(a.y - b.y) / before + (b.y - c.y) / after, (b.x - a.x) / before + (c.x - b.x) / after];
      // A mitre, which at a sharp corner is kept short.
      const stretch = (2 * reach) / Math.max(2, x * x + y * y);
      const first = vertices.length / 2;
      if (at) indices.push(first - 2, first - 1, first, first - 1, first, first + 1);
      vertices.push(b.x - x * stretch, b.y - y * stretch, b.x + x * stretch, b.y + y * stretch);
      uvs.push((along / length) * repeats, 0, (along / length) * repeats, 1);
      along += after;
    }
  }
  return geometryOf(vertices, uvs, indices);
}
