// Measures and saves pictures of linear radiance. Each is an array of RGBA values, from the bottom row up.
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { FloatType } from "three";
import { EXRLoader } from "three/addons/loaders/EXRLoader.js";

export const width = 320;
export const height = 180;

export function readExr(file) {
  return new EXRLoader().setDataType(FloatType).parse(new Uint8Array(readFileSync(file)).buffer).data;
}

export function srgbByte(linear) {
  const clipped = Math.min(linear, 1);
  return Math.round(255 * (clipped <= 0.0031308 ? 12.92 * clipped : 1.055 * clipped ** (1 / 2.4) - 0.055));
}

function forEachColorValue(picture, visit) {
  picture.forEach((value, index) => {
    const pixel = index >> 2;
    if (index % 4 < 3) {
      visit(value, pixel % width, Math.floor(pixel / width), index % 4);
    }
  });
}

export function totalRadiance(picture) {
  let total = 0;
  forEachColorValue(picture, (value) => (total += value));
  return total;
}

/** Returns the light's centroid, and its root mean square distance from there, in pixels. */
export function layoutOf(picture) {
  const total = totalRadiance(picture);
  let [meanX, meanY, meanSquare] = [0, 0, 0];
  forEachColorValue(picture, (value, x, y) => {
    meanX += (x * value) / total;
    meanY += (y * value) / total;
    meanSquare += ((x * x + y * y) * value) / total;
  });
  return { x: meanX, y: meanY, spread: Math.sqrt(meanSquare - meanX ** 2 - meanY ** 2) };
}

/** Returns the summed difference of each channel over blocks of pixels, as a fraction of the reference's radiance. */
export function blockError(reference, picture, blockSide) {
  const columns = Math.ceil(width / blockSide);
  const differences = new Float64Array(3 * columns * Math.ceil(height / blockSide));
  forEachColorValue(
    reference.map((value, index) => value - picture[index]),
    (difference, x, y, channel) => {
      differences[3 * (Math.floor(y / blockSide) * columns + Math.floor(x / blockSide)) + channel] += difference;
    },
  );
  return differences.reduce((sum, difference) => sum + Math.abs(difference), 0) / totalRadiance(reference);
}

/** Keeps radiance above 1 visible, and stops a few bright pixels from outweighing the rest. */
export function toneMapped(picture) {
  return picture.map((value) => 1 - Math.exp(-value));
}

export function saveSideBySide(file, ...pictures) {
  const png = new PNG({ width: pictures.length * width, height });
  png.data.fill(255);
  pictures.forEach((picture, place) =>
    forEachColorValue(toneMapped(picture), (value, x, y, channel) => {
      png.data[4 * ((height - 1 - y) * png.width + place * width + x) + channel] = srgbByte(value);
    }),
  );
  writeFileSync(file, PNG.sync.write(png));
}
