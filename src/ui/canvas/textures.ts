import { attempt } from "../../foundry/words";
import type { Layer, Look, Terrain } from "../../rules/ruleset";
import { patternPath } from "./swatch";

/** How to paint a texture, and a key that is the same wherever the picture would be. */
export interface Paint {
  readonly key: string;
  readonly size: number;
  /** Gets the pattern, if it names one, once that has loaded. */
  readonly draw: (pen: CanvasRenderingContext2D, pattern?: HTMLImageElement) => void;
  readonly pattern?: string;
}

const textures = new Map<string, { texture: PIXI.Texture; users: number }>();

function bake({ size, draw, pattern }: Paint): PIXI.Texture {
  const sheet = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = sheet.getContext("2d");
  const options = { wrapMode: PIXI.WRAP_MODES.REPEAT, mipmap: PIXI.MIPMAP_MODES.POW2 };
  const texture = new PIXI.Texture(new PIXI.BaseTexture(sheet, options));
  const paint = (image?: HTMLImageElement) => {
    if (!pen || texture.destroyed) return;
    pen.reset();
    pen.scale(size, size);
    draw(pen, image);
    texture.update();
  };
  paint();
  if (pattern) {
    // Hosts may serve a module's files from another origin.
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: pattern });
    attempt(image.decode().then(() => paint(image)));
  }
  return texture;
}

/** Lends a texture to a display object. It is shared with all that look alike, and goes when the last of them does. */
export function withTexture<T extends PIXI.DisplayObject>(paint: Paint, make: (texture: PIXI.Texture) => T): T {
  const shared = textures.get(paint.key) ?? { texture: bake(paint), users: 0 };
  textures.set(paint.key, shared);
  shared.users++;
  return make(shared.texture).once("destroyed", () => {
    shared.users--;
    // What is destroyed is often drawn again at once.
    queueMicrotask(() => {
      if (shared.users || shared.texture.destroyed) return;
      textures.delete(paint.key);
      shared.texture.destroy(true);
    });
  });
}

function coat(
  pen: CanvasRenderingContext2D,
  what: string | CanvasImageSource | undefined,
  alpha = 1,
  blend?: GlobalCompositeOperation,
): void {
  Object.assign(pen, { globalAlpha: alpha, globalCompositeOperation: blend ?? "source-over" });
  if (typeof what === "string") Object.assign(pen, { fillStyle: what }).fillRect(0, 0, 1, 1);
  else if (what) pen.drawImage(what, 0, 0, 1, 1);
}

export function surfacePaint(look: Look, layer: Layer["id"]): Paint {
  const { colour } = look;
  return {
    key: [colour, look.pattern, layer].join(),
    size: 512,
    pattern: patternPath(look),
    draw(pen, pattern) {
      if (layer === "area") {
        // Areas overlap, so each is coloured marks on a faint wash.
        coat(pen, pattern);
        coat(pen, colour, 0.7, "source-atop");
        coat(pen, pattern, 1, "overlay");
        return coat(pen, colour, 0.2, "destination-over");
      }
      coat(pen, colour);
      coat(pen, pattern, 0.4);
      // Overlaid light takes on the colour's own hue: yellow on orange, where plain white would give pink.
      coat(pen, pattern, 1, "overlay");
      if (layer !== "cloud") return;
      coat(pen, "#000", 0.68, "destination-in");
    },
  };
}

type Stop = readonly [at: number, colour: PIXI.ColorSource, alpha: number];

function band(pen: CanvasRenderingContext2D, stops: readonly Stop[]): void {
  const fade = pen.createLinearGradient(0, 0, 0, 1);
  for (const [at, colour, alpha] of stops) fade.addColorStop(at, new PIXI.Color(colour).setAlpha(alpha).toRgbaString());
  Object.assign(pen, { fillStyle: fade }).fillRect(0, 0, 1, 1);
}

/** From outside (0) across the outline (0.5) to inside (1). A dark line beside a light one shows on any map. */
export function edgePaint({ look: { colour }, layer, light }: Pick<Terrain, "look" | "layer" | "light">): Paint {
  const mix = (to: number, share: number) => new PIXI.Color(colour).toRgbArray().map((own) => own + (to - own) * share);
  const [dark, pale] = [mix(0, 0.72), mix(1, 0.55)];
  // prettier-ignore
  const stops: Stop[] = layer.id === "cloud"
    ? [[0, colour, 0], [0.44, colour, 0.6], [0.46, dark, 0.5], [0.51, pale, 0.95], [0.56, pale, 0.6], [1, pale, 0]]
    : layer.id === "area"
    ? [[0.44, dark, 0], [0.48, dark, 0.85], [0.52, dark, 0.85], [0.55, colour, 1], [0.63, colour, 1], [0.66, colour, 0.4], [1, colour, 0]]
    : light
    ? [[0, colour, 0], [0.45, colour, 0.6], [0.48, dark, 0.8], [0.53, pale, 1], [0.6, colour, 0.8], [1, colour, 0]]
    : [[0.25, dark, 0], [0.44, dark, 0.3], [0.47, dark, 0.95], [0.52, dark, 0.95], [0.55, pale, 0.95], [0.59, pale, 0.9], [0.63, dark, 0.35], [1, dark, 0]];
  return { key: stops.join(), size: 64, draw: (pen) => band(pen, stops) };
}

/** Dashes of one colour on a dark line, to mark an edge. */
export const dashPaint = (colour: string): Paint => ({
  key: colour,
  size: 64,
  draw(pen) {
    Object.assign(pen, { fillStyle: "#17131d" }).fillRect(0, 0.42, 1, 0.24);
    Object.assign(pen, { fillStyle: colour }).fillRect(0, 0.46, 0.6, 0.16);
  },
});
