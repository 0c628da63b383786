import type { Motion } from "../../rules/looks";

const VERTEX = `attribute vec2 aVertexPosition, aTextureCoord;
uniform mat3 projectionMatrix, translationMatrix;
varying vec2 at;
void main() {
  at = aTextureCoord;
  gl_Position = vec4((projectionMatrix * translationMatrix * vec3(aVertexPosition, 1.)).xy, 0., 1.);
}`;

/** The colour at the place `at` in the tile, at the time `t`. Only the picture moves; the edge says where it ends. */
const COLOURS: Record<Motion, string> = {
  flicker: `texture2D(uSampler, at + vec2(.007 * sin(at.y * 38. + at.x * 9. + t * 4.), .009 * sin(at.x * 23. + t * 3.)))
    * vec4(vec3(1. + .09 * sin(at.x * 7. + t * 2.) * sin(at.y * 9. + t * 1.5)), 1.)`,
  flow: `texture2D(uSampler, at + .011 * sin(at.yx * 14. + t * vec2(1.1, .8)) + vec2(t * .008, 0.))`,
  drift: `mix(texture2D(uSampler, at + .014 * sin(at.yx * 8. + t * .5) + t * vec2(.014, -.006)),
    texture2D(uSampler, at * .43 + t * vec2(.003, .004)), .25)`,
};

const fragment = (motion: Motion) => `precision highp float;
varying vec2 at;
uniform sampler2D uSampler;
uniform vec4 uColor;
uniform float t;
void main() { gl_FragColor = uColor * ${COLOURS[motion]}; }`;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = (): boolean =>
  !reducedMotion.matches &&
  !canvas.photosensitiveMode &&
  canvas.performance?.mode !== CONST.CANVAS_PERFORMANCE_MODES.LOW;

/** All moving terrain shares one time, so a frame costs the same however much of it there is. */
let clock: PIXI.UniformGroup<{ t: number }> | undefined;
let moving = 0;

function tick(): void {
  // A shader's numbers get coarse as they grow.
  if (clock) clock.uniforms.t = (performance.now() / 1000) % 3600;
}

/** The ticker is listened to only for as long as such a mesh exists. */
export function movingMesh(geometry: PIXI.Geometry, texture: PIXI.Texture, motion: Motion): PIXI.Mesh {
  clock ??= new PIXI.UniformGroup({ t: 0 });
  const program = PIXI.Program.from(VERTEX, fragment(motion));
  const mesh = new PIXI.Mesh(geometry, new PIXI.MeshMaterial(texture, { program, uniforms: { clock } }));
  if (moving++ === 0) canvas.app?.ticker.add(tick);
  return mesh.once("destroyed", () => {
    if (--moving === 0) canvas.app?.ticker.remove(tick);
  });
}
