/** Reads underfoot.bin. Gives a function from a point and its normal, as arrays in the .glb's own space, to a layer's name or null. */
async function decodeUnderfoot(blob) {
  const bytes = await inflated(blob);
  const view = new DataView(bytes.buffer);
  const word = (offset) => view.getUint32(offset, true);
  const [x, y, z, cellMetres] = [0, 4, 8, 12].map((offset) => view.getFloat32(offset, true));
  const slotBits = word(16);
  const firstBrick = 24 + (8 << slotBits);
  const names = JSON.parse(new TextDecoder().decode(bytes.subarray(firstBrick + 64 * word(20))));

  const valueAt = (cell) => {
    if (!cell.every((index) => index >= 0 && index < 4096)) return 0;
    const key = 1 + (cell[0] >> 2) + ((cell[1] >> 2) << 10) + ((cell[2] >> 2) << 20);
    for (let slot = Math.imul(key, 2654435761) >>> (32 - slotBits); word(24 + 8 * slot) !== 0; slot = (slot + 1) % (1 << slotBits))
      if (word(24 + 8 * slot) === key) return bytes[firstBrick + 64 * word(28 + 8 * slot) + (cell[0] & 3) + 4 * (cell[1] & 3) + 16 * (cell[2] & 3)];
    return 0;
  };

  return (point, normal) => {
    const cell = [x, y, z].map((origin, axis) => Math.floor((point[axis] - origin) / cellMetres + 0.75 * normal[axis]));
    const lean = normal.map(Math.abs);
    const facing = lean.indexOf(Math.max(...lean));
    const shifted = (step) => valueAt(cell.map((index, axis) => (axis === facing ? index + step * Math.sign(normal[axis]) : index)));
    return names[(shifted(0) || shifted(-1) || shifted(1)) - 2] ?? null;
  };
}
