// What Daub's loaders for the web share: reading the records of all versions, and keeping track of what was made for them.

const LAST_MIPS = { 1: [16, 16], 2: [2, 4], 3: [2, 4] }; // Of the masks and of the decals.

/** A layer with any of these fields needs the longer blend. */
const EFFECTS = ['blend', 'channels', 'hue', 'saturation', 'brightness', 'contrast', 'roughness_range', 'emission'];

/** As SplatLayer numbers it. */
function tilingOf(entry, version) {
  if (version === 1) return entry.triplanar ? 2 : Number(Boolean(entry.planar_uv));
  const repeatsWithUvs = !entry.size && Number.isInteger(entry.uv_scale ?? 1) && !entry.rotation && !entry.variation;
  return { uv: 0, planar: 1, triplanar: 2 }[entry.tiling] ?? (repeatsWithUvs ? 4 : 3);
}

/** `slices` are those of its four maps and of its mask. */
function layerOf(entry, version, slices) {
  const [across, down] = entry.planar_uv ?? [[1, 0, 0], [0, 1, 0]];
  const [red, green, blue, alpha = 1] = entry.color ?? [1, 1, 1];
  const linear = (value) => (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const radians = ((entry.rotation ?? 0) * Math.PI) / 180;
  const glow = entry.emission ?? [0, 0, 0];
  const changes = (channel) => Number(entry.channels?.includes(channel) ?? true);
  // In version 1, the scale already holds the size.
  const size = version === 1 ? 0 : entry.size ?? 0;
  return {
    name: entry.name,
    color: [...[red, green, blue].map(linear), alpha],
    roughness: entry.roughness ?? 0.8,
    metallic: entry.metallic ?? 0,
    softness: entry.softness ?? 0,
    heightBlend: entry.height_blend ?? 0,
    normalStrength: entry.normal_strength ?? 1,
    variation: entry.variation ?? 0,
    offset: entry.offset ?? [0, 0],
    turn: [Math.cos(radians), -Math.sin(radians), Math.sin(radians), Math.cos(radians)].map((value) => (value * (entry.uv_scale ?? 1)) / (size || 1)),
    has: [...['normal', 'height', 'occlusion'].map((map) => Number(entry.maps?.includes(map) ?? false)), Number(size > 0)],
    tiling: tilingOf(entry, version),
    hue: entry.hue ?? 0,
    saturation: entry.saturation ?? 1,
    brightness: entry.brightness ?? 1,
    contrast: entry.contrast ?? 1,
    changes: ['color', 'normal', 'roughness', 'metallic'].map(changes),
    emission: [...glow.slice(0, 3).map((value) => linear(value) * (glow[3] ?? 1) * (entry.emission_strength ?? 1)), changes('emission')],
    roughnessRange: entry.roughness_range ?? [0, 1],
    blend: { multiply: 1, overlay: 2 }[entry.blend] ?? 0,
    slices: slices.slice(0, 4),
    rows: [...across, slices[4], ...down, entry.weight ?? 0],
  };
}

/** The names of the UV sets that a record reads. The last three may be missing. Throws if its version is not known. */
function uvSetsOf(record) {
  if (!LAST_MIPS[record.version]) throw new Error(`record version ${record.version} is not known; export the map again for a newer loader`);
  const sets = { mask: record.mask_uv ?? 'TEXCOORD_2', planar: record.planar_uv, tiling: record.tiling_uv, decal: record.decal_uv };
  return Object.fromEntries(Object.entries(sets).filter(([, set]) => set));
}

const distinct = (paths) => [...new Set(paths.filter(Boolean))];

const levels = new WeakMap();
/** For each owner of textures, a map of those that are in use: `{ users, loading }` by their files. */
const sharedTextures = new WeakMap();

/** One call of installSplat, with all that it makes. */
class SplatLevel {
  /** Functions that each take one change back. */
  undo = [];
  /** See decodeUnderfoot. */
  layerAt = () => null;
  #records;
  #textures;
  #made = new Map();

  /** `textures.make(stack, { isSrgb, repeats })` makes the engine's texture array, and `free` frees one. Levels with one `owner` share them. */
  constructor(root, glbUrl, records, { owner = SplatLevel, make, free }) {
    SplatLevel.dispose(root);
    levels.set(root, this);
    this.files = new SplatFiles(glbUrl);
    this.#records = records;
    if (!sharedTextures.has(owner)) sharedTextures.set(owner, new Map());
    this.#textures = { shared: sharedTextures.get(owner), make, free };
  }

  static dispose(root) {
    const level = levels.get(root);
    levels.delete(root);
    level?.free();
  }

  free() {
    for (const undo of this.undo.splice(0).reverse()) undo();
    this.isFreed = true;
  }

  /** The game may dispose of the level while it is loading. Call this after waiting, before a mesh is changed. */
  stopIfFreed() {
    if (this.isFreed) throw new Error('it was disposed of');
  }

  /** Calls `make` only the first time for each key. */
  once(key, make) {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key);
  }

  /** Runs `install` on each of `meshes`, which have a name, and resolves to the number on which it worked. */
  async installAll(meshes, install) {
    if (meshes.length === 0) console.warn('Daub: the level has no paint records. It may be a BAKE, which needs no loader, or an optimiser has stripped them.');
    const problems = new Map();
    const jobs = meshes.map((mesh) => install(mesh).then(() => true, ({ message }) => void problems.set(message, [...(problems.get(message) ?? []), mesh.name])));
    const [results] = await Promise.all([Promise.all(jobs), this.#loadUnderfoot()]);
    this.files.close();
    this.#made.clear();
    if (this.isFreed) {
      this.free();
      return 0;
    }
    for (const [message, [name, ...others]] of problems) console.warn(`Daub: "${name}" has no paint${others.length ? `, nor have ${others.length} more` : ''}: ${message}`);
    return results.filter(Boolean).length;
  }

  async #loadUnderfoot() {
    const { file, digest } = this.#records.find((record) => record.underfoot)?.underfoot ?? {};
    try {
      if (file) this.layerAt = await this.files.read(file, digest, decodeUnderfoot);
    } catch (error) {
      console.warn(`Daub: layerAt() will find no layer: ${error.message}`);
    }
  }

  /** The layers, the textures by their SAMPLERS, and the switches of one record. `blockFormat` is what the device reads, if anything. */
  async paintOf(record, blockFormat) {
    const entries = (record.layers ?? []).filter((entry) => entry.mask || entry.weight || entry.slices?.mask >= 0);
    const { arrays, slicesOf } = record.version === 3 ? {
      arrays: record.arrays,
      slicesOf: ({ slices = {} }) => ['color', 'surface', 'extra', 'emission', 'mask'].map((key) => slices[key] ?? -1),
    } : this.#arraysOfOwnFiles(record, entries);

    const load = (key, format, settings) => {
      const parts = arrays[key] ?? [];
      return this.once(JSON.stringify([key, parts]), () => this.#loadArray(parts, format, blockFormat, settings));
    };
    const loaded = await Promise.all([
      load('color', 'rgba', { isSrgb: true, repeats: true }), load('data', 'rgba', { repeats: true }),
      load('masks', 'red', {}), load('decal', 'rgba', { isSrgb: true }), load('decal_relief', 'red', {}),
    ]);
    const [lastMaskMip, lastDecalMip] = LAST_MIPS[record.version];
    return {
      layers: entries.map((entry) => layerOf(entry, record.version, slicesOf(entry))),
      header: [...loaded[2].size, lastMaskMip, 0, ...loaded[3].size, lastDecalMip, 0, ...(record.decal_rect?.length ? record.decal_rect : [0, 0, 1, 1])],
      textures: Object.fromEntries(SAMPLERS.map((name, index) => [name, loaded[index].texture])),
      switches: {
        SPLAT_LAYERS: entries.length, SPLAT_ARRAYS: record.version === 3, SPLAT_DECAL: Boolean(record.decal), SPLAT_RELIEF: arrays.decal_relief?.length > 0,
        SPLAT_FLATTENS: Boolean(record.decals_flatten),
        SPLAT_LAYERS_UNDER_DECALS: entries.filter((entry) => !entry.over_decals).length,
        SPLAT_EFFECTS: entries.some((entry) => EFFECTS.some((key) => key in entry)),
      },
    };
  }

  /** The size and the texture of an array. Files that have digests are loaded once for all levels and copies that use them. */
  async #loadArray(parts, format, blockFormat, settings) {
    const { shared, make, free } = this.#textures;
    const key = parts.length > 0 && parts.every(({ digest }) => digest) ? JSON.stringify([parts.map(({ digest, columns, rows }) => [digest, columns, rows]), format, blockFormat, settings]) : {};
    const entry = shared.get(key) ?? {
      users: 0,
      loading: this.files.stack(parts, format, blockFormat).then((stack) => ({ size: [stack.width, stack.height], texture: make(stack, settings) })),
    };
    shared.set(key, entry);
    entry.users++;
    const array = await entry.loading.catch((error) => {
      shared.delete(key);
      throw error;
    });
    this.undo.push(() => {
      if (--entry.users > 0) return;
      shared.delete(key);
      free(array.texture);
    });
    return array;
  }

  /** Before version 3 each map has a file. All materials share two arrays of those, so that more layers take no more samplers. */
  #arraysOfOwnFiles(record, entries) {
    const [color, data] = this.once('maps', () => {
      const all = this.#records.flatMap((each) => each.layers ?? []);
      return [distinct(all.flatMap((entry) => [entry.texture, entry.emission_texture])), distinct(all.flatMap((entry) => [entry.relief_texture, entry.finish_texture]))];
    });
    const paths = { color, data, masks: distinct(entries.map((entry) => entry.mask)), decal: distinct([record.decal]), decal_relief: record.decal_relief ?? [] };
    return {
      arrays: Object.fromEntries(Object.entries(paths).map(([key, list]) => [key, list.map((image) => ({ image }))])),
      slicesOf: (entry) => [color.indexOf(entry.texture), data.indexOf(entry.relief_texture), data.indexOf(entry.finish_texture),
        color.indexOf(entry.emission_texture), paths.masks.indexOf(entry.mask)],
    };
  }
}

// #include "splat_files.js"

// #include "splat_underfoot.js"

// #include "splat_shaders.js"
