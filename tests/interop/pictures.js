// For the pages that run an engine: pictures are compared in the browser, which can decode them.

async function pixelsOf(url) {
  const image = await createImageBitmap(await (await fetch(url)).blob(), { colorSpaceConversion: 'none' });
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

/** Per channel, from 0 to 255. */
window.meanDifference = async (firstUrl, secondUrl) => {
  const [first, second] = await Promise.all([firstUrl, secondUrl].map(pixelsOf));
  if (first.length !== second.length) throw new Error('the pictures differ in size');
  return first.reduce((sum, value, index) => sum + Math.abs(value - second[index]), 0) / (first.length * 0.75);
};
