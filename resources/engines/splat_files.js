// Reads the files beside a .glb into stacks: { format, width, height, slices, mips }. The format is 'rgba', 'red', 'bc' or 'astc', and
// each mip holds the bytes of all slices. Only the last two formats have more than one mip.

const BLANK_STACK = { format: 'rgba', width: 1, height: 1, slices: 1, mips: [new Uint8Array(4)] };

const inflated = async (bytes) => new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer());

function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}

/** 'bc', 'astc' or null. `has(name)` says whether there is a WebGL extension. */
function blockFormatOfWebGl(has) {
  if (has('WEBGL_compressed_texture_s3tc') && has('WEBGL_compressed_texture_s3tc_srgb')) return 'bc';
  return has('WEBGL_compressed_texture_astc') ? 'astc' : null;
}

class SplatFiles {
  #base;
  #context;

  constructor(glbUrl) {
    this.#base = new URL(glbUrl, globalThis.location?.href);
  }

  /** Images are read through a WebGL context of their own, since a 2D canvas loses the colour of clear pixels. */
  get gl() {
    this.#context ??= new OffscreenCanvas(1, 1).getContext('webgl2');
    if (!this.#context) throw new Error('this browser has no WebGL 2, with which images are read');
    return this.#context;
  }

  close() {
    this.#context?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** Gives the response's blob to `decode`. The digest keeps a browser from pairing a new .glb with files that it has cached. */
  async read(path, digest, decode) {
    const url = new URL(path.split('/').map(encodeURIComponent).join('/'), this.#base);
    if (digest) url.search = digest;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answers ${response.status}`);
      return await decode(await response.blob());
    } catch (error) {
      throw new Error(`${path} cannot be read: ${error.message}`);
    }
  }

  /** `parts` are the images of one array, as a record lists them. Their slices are scaled to the size of the largest. */
  async stack(parts, format, blockFormat) {
    if (parts.length === 0) return BLANK_STACK;
    if (blockFormat && parts.every((part) => part[blockFormat])) {
      const files = await Promise.all(parts.map((part) => this.read(part[blockFormat], part.digest, decodeKtx)));
      const slices = files.reduce((sum, file) => sum + file.slices, 0);
      return { ...files[0], format: blockFormat, slices, mips: files[0].mips.map((_, mip) => joined(files.map((file) => file.mips[mip]))) };
    }
    const decodeImage = (blob) => createImageBitmap(blob, { colorSpaceConversion: 'none', premultiplyAlpha: 'none' });
    const images = await Promise.all(parts.map((part) => this.read(part.image, part.digest, decodeImage)));
    const cells = parts.flatMap(({ columns = 1, rows = 1 }, index) => Array.from({ length: columns * rows }, (_, cell) => {
      const [width, height] = [images[index].width / columns, images[index].height / rows];
      return { image: images[index], x: (cell % columns) * width, y: Math.floor(cell / columns) * height, width, height };
    }));
    const [width, height] = ['width', 'height'].map((side) => Math.max(...cells.map((cell) => cell[side])));
    const values = joined(cells.map((cell) => (format === 'red' ? redOf : (pixels) => pixels)(this.#pixelsOf(cell, width, height))));
    for (const image of images) image.close();
    return { format, width, height, slices: cells.length, mips: [values] };
  }

  #pixelsOf(cell, width, height) {
    const { gl } = this;
    const attached = (target, fill) => {
      const [texture, buffer] = [gl.createTexture(), gl.createFramebuffer()];
      gl.bindTexture(gl.TEXTURE_2D, texture);
      fill();
      gl.bindFramebuffer(target, buffer);
      gl.framebufferTexture2D(target, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      return { texture, buffer };
    };
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, cell.x);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, cell.y);
    const made = [attached(gl.READ_FRAMEBUFFER, () => gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, cell.width, cell.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, cell.image))];
    if (cell.width !== width || cell.height !== height) {
      made.push(attached(gl.DRAW_FRAMEBUFFER, () => gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height)));
      gl.blitFramebuffer(0, 0, cell.width, cell.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, made[1].buffer);
    }
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    for (const { texture, buffer } of made) {
      gl.deleteFramebuffer(buffer);
      gl.deleteTexture(texture);
    }
    if (gl.getError() !== gl.NO_ERROR) throw new Error(`this device cannot hold an image of ${width} × ${height} pixels`);
    return pixels;
  }
}

function redOf(pixels) {
  const red = new Uint8Array(pixels.length / 4);
  for (let texel = 0; texel < red.length; texel++) red[texel] = pixels[texel * 4];
  return red;
}

/** Reads KTX2 as Daub writes it: an array with all its mips, each deflated. */
async function decodeKtx(blob) {
  const bytes = await blob.arrayBuffer();
  const word = (offset) => new DataView(bytes).getUint32(offset, true);
  if (bytes.byteLength < 104 || word(0) !== 0x58544bab) throw new Error('it is no KTX2 file');
  const mips = Array.from({ length: word(40) }, (_, mip) => inflated(new Uint8Array(bytes, word(80 + 24 * mip), word(88 + 24 * mip))));
  return { width: word(20), height: word(24), slices: word(32), mips: await Promise.all(mips) };
}
