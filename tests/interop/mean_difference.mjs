// For scripts/bench: prints the mean difference between two pictures of one size, per channel, from 0 to 255.
import sharp from 'sharp';

const [first, second] = await Promise.all(process.argv.slice(2).map((path) => sharp(path).removeAlpha().raw().toBuffer()));
console.log(first.reduce((sum, value, index) => sum + Math.abs(value - second[index]), 0) / first.length);
