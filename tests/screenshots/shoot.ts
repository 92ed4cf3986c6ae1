import { writeFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { buildPaletteSync, distance, utils } from 'image-q';

/** With 256 colours, a picture takes a third of the bytes. */
function indexed(png: Buffer) {
  const { width, height, data, channels } = decode(png);
  const points = Array.from({ length: width * height }, (_, i) =>
    utils.Point.createByRGBA(data[i * channels], data[i * channels + 1], data[i * channels + 2], 255),
  );
  const image = utils.PointContainer.fromUint32Array(
    Uint32Array.from(points, ({ uint32 }) => uint32),
    width,
    height,
  );
  const palette = buildPaletteSync([image], { colors: 256, paletteQuantization: 'wuquant' });
  const colors = palette.getPointContainer().getPointArray();
  const places = new Map(colors.map(({ uint32 }, i) => [uint32, i]));
  const metric = new distance.EuclideanBT709NoAlpha();
  return encode(
    {
      ...{ width, height, channels: 1, depth: 8 },
      data: Uint8Array.from(points, (point) => places.get(palette.getNearestColor(metric, point).uint32)!),
      palette: colors.map(({ r, g, b }) => [r, g, b]),
    },
    { zlib: { level: 9 } },
  );
}

/** Writes docs/images/NAME.png: the box around these parts, or the whole page. */
export async function shoot(name: string, page: Page, ...parts: Locator[]) {
  const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox())!));
  // One part has its own padding.
  const margin = parts.length > 1 ? 14 : 0;
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y;
  const png = await page.screenshot({
    ...(parts.length > 0 && { clip: { x, y, width, height } }),
    style: '[aria-label=Notices] { visibility: hidden } .dialog, .menu { border-radius: 0 !important }',
  });
  writeFileSync(`docs/images/${name}.png`, indexed(png));
}
