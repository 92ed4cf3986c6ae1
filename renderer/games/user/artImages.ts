import {
  artOf,
  artProblem,
  pathOf,
  regionOf,
  type ArtFile,
  type Region,
} from '../../../shared/userGames/art';
import type { ArtDescription } from '../../../shared/userGames/description';
import type { GameFile } from '../../../shared/userGames/gameFile';
import { newCanvas } from './shapes';

type Context = CanvasRenderingContext2D;

/** A picture, or one tile of it, ready to be drawn. */
export interface ArtImage extends Region {
  readonly image: HTMLImageElement;
  readonly isVector: boolean;
}

const decoded = new WeakMap<ArtFile, HTMLImageElement>();

/** Call it before a game is shown, so that drawing never waits. It gives a message for each picture that failed. */
export async function decodeArt({ art = {}, description }: GameFile): Promise<string[]> {
  await Promise.all(
    Object.values(art).map(async (file) => {
      if (file.url === undefined || decoded.has(file)) return;
      const image = Object.assign(new Image(), { src: file.url });
      await image.decode().then(
        () => decoded.set(file, image),
        () => undefined,
      );
    }),
  );
  const problems = (description ? artOf(description) : []).map((one) => imageOf(art[pathOf(one)], one));
  return [...new Set(problems.filter((problem) => typeof problem === 'string'))];
}

/** Text says why there is none. */
export function imageOf(file: ArtFile | undefined, art: ArtDescription): ArtImage | string | undefined {
  if (file?.url === undefined) return file?.problem;
  const isVector = file.url.startsWith('data:image/svg');
  const image = decoded.get(file);
  if (!image) {
    const cause = isVector ? 'it is not well-formed SVG, or its <svg> has no xmlns.' : 'the PNG is damaged.';
    return artProblem(file.file, cause);
  }
  const region = regionOf(art, image.naturalWidth, image.naturalHeight);
  return typeof region === 'string' ? artProblem(file.file, region) : { ...region, image, isVector };
}

/** As large as fits the box, in its middle. Pixels that grow stay square. */
export function rasterise(art: ArtImage, width: number, height: number, tint?: string): HTMLCanvasElement {
  const { image, isVector } = art;
  const context = newCanvas(width, height);
  const { canvas } = context;
  const scale = Math.min(canvas.width / art.width, canvas.height / art.height);
  const [across, down] = [Math.round(art.width * scale), Math.round(art.height * scale)];
  const [left, top] = [(canvas.width - across) >> 1, (canvas.height - down) >> 1];
  // A tile is cut out first, or smoothing would bring in the edges of its neighbours.
  const cut = newCanvas(isVector ? across : art.width, isVector ? down : art.height);
  if (isVector) cut.scale(across / art.width, down / art.height);
  cut.drawImage(image, -art.x, -art.y, image.naturalWidth, image.naturalHeight);
  Object.assign(context, { imageSmoothingEnabled: scale < 1, imageSmoothingQuality: 'high' });
  const draw = (): void => context.drawImage(cut.canvas, left, top, across, down);
  draw();
  if (tint) {
    Object.assign(context, { globalCompositeOperation: 'multiply', fillStyle: tint });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.globalCompositeOperation = 'destination-in';
    draw();
  }
  return canvas;
}

/** Draws at the origin. Only the middle third stretches, so the ends keep their shape. */
export function drawStretched(
  context: Context,
  source: HTMLCanvasElement,
  width: number,
  height: number,
): void {
  const slices = (from: number, to: number): number[][] => {
    const end = Math.floor(Math.min(from, to) / 3);
    return [
      [0, end, 0, end],
      [end, from - 2 * end, end, to - 2 * end],
      [from - end, end, to - end, end],
    ];
  };
  context.save();
  context.imageSmoothingEnabled = false;
  for (const [x, across, left, wide] of slices(source.width, Math.round(width))) {
    for (const [y, down, top, high] of slices(source.height, Math.round(height)))
      context.drawImage(source, x, y, across, down, left, top, wide, high);
  }
  context.restore();
}
