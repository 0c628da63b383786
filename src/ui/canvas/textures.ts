import { attempt } from "../../foundry/words";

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
    // Hosting services may serve a module's files from another origin.
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: pattern });
    attempt(image.decode().then(() => paint(image)));
  }
  return texture;
}

/** Makes a display object with a shared texture. The texture is destroyed with the last object that uses it. */
export function withTexture<T extends PIXI.DisplayObject>(paint: Paint, make: (texture: PIXI.Texture) => T): T {
  const shared = textures.get(paint.key) ?? { texture: bake(paint), users: 0 };
  textures.set(paint.key, shared);
  shared.users++;
  return make(shared.texture).once("destroyed", () => {
    shared.users--;
    // A destroyed object is often drawn again at once, so its texture is kept until then.
    queueMicrotask(() => {
      if (shared.users || shared.texture.destroyed) return;
      textures.delete(paint.key);
      shared.texture.destroy(true);
    });
  });
}
