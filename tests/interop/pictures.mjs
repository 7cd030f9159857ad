// Compares pictures. As a program, for scripts/bench, it prints how two files differ.
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const regionSide = 8;

/** `source` is a path, or a data URL. */
const read = (source) => sharp(source.startsWith('data:') ? Buffer.from(source.split(',')[1], 'base64') : source)
  .removeAlpha().raw().toBuffer({ resolveWithObject: true });

/** The `share` of the picture that is not nearly black, and the median `color` there, from 0 to 255. */
export async function brightPartOf(source) {
  const { data } = await read(source);
  const pixels = Array.from({ length: data.length / 3 }, (_, index) => data.subarray(3 * index, 3 * index + 3));
  const bright = pixels.filter((pixel) => Math.max(...pixel) > 16);
  const medianOf = (channel) => Uint8Array.from(bright, (pixel) => pixel[channel]).sort()[bright.length >> 1];
  return { share: bright.length / pixels.length, color: [0, 1, 2].map(medianOf) };
}

/** Per channel, from 0 to 255: the `mean` difference, and that of the `worst` small square, where a seam would show. */
export async function differenceOf(...sources) {
  const [first, second] = await Promise.all(sources.map(read));
  const { width, height } = first.info;
  if (width !== second.info.width || height !== second.info.height) throw new Error('the pictures differ in size');
  const regions = new Float64Array(Math.ceil(width / regionSide) * Math.ceil(height / regionSide));
  first.data.forEach((value, index) => {
    const [x, y] = [Math.floor(index / 3) % width, Math.floor(index / 3 / width)];
    regions[Math.floor(y / regionSide) * Math.ceil(width / regionSide) + Math.floor(x / regionSide)] += Math.abs(value - second.data[index]);
  });
  return { mean: regions.reduce((sum, value) => sum + value) / first.data.length, worst: Math.max(...regions) / (3 * regionSide ** 2) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(await differenceOf(...process.argv.slice(2))));
