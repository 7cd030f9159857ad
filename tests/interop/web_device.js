// Makes the browser pass for a device with only some texture formats, and counts the textures that are alive on it.
const query = new URLSearchParams(location.search);
export const backend = query.get('backend') ?? 'webgl';

const formats = query.get('formats') ?? '';
const isHidden = (name) => (/s3tc|bptc|rgtc|compression-bc/.test(name) && !formats.includes('bc')) || (/astc/.test(name) && !formats.includes('astc'));

function wrap(prototype, name, replacement) {
  const original = prototype[name];
  prototype[name] = function (...words) { return replacement.call(this, () => original.apply(this, words), ...words); };
}

wrap(WebGL2RenderingContext.prototype, 'getExtension', (original, name) => (isHidden(name) ? null : original()));
wrap(GPUSupportedFeatures.prototype, 'has', (original, name) => !isHidden(name) && original());

export const textures = new Set();
const noted = (original) => {
  const texture = original();
  textures.add(texture);
  return texture;
};
wrap(WebGL2RenderingContext.prototype, 'createTexture', noted);
wrap(GPUDevice.prototype, 'createTexture', noted);
wrap(WebGL2RenderingContext.prototype, 'deleteTexture', (original, texture) => textures.delete(texture) && original());
wrap(GPUTexture.prototype, 'destroy', function (original) { return textures.delete(this) && original(); });

/** Opaque pixels of 4 bytes as the URL of a PNG. */
export function pictureOf(pixels, width, height, isBottomUp) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const image = new ImageData(width, height);
  // WebGPU may pad each row to 256 bytes.
  const rowBytes = pixels.length > width * height * 4 ? Math.ceil(width / 64) * 256 : width * 4;
  for (let row = 0; row < height; row++) image.data.set(pixels.subarray(row * rowBytes, row * rowBytes + width * 4), (isBottomUp ? height - 1 - row : row) * width * 4);
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas.toDataURL();
}
