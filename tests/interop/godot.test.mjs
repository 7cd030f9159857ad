// Godot's editor imports our maps with no setting changed, and packs a game that holds only its scenes. In each renderer that game
// must show them as Daub's editor shows their project.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'node:test';
import sharp from 'sharp';
import { assertLikeEditor, channels, differencesFromEditor, limits, makeScene, underfoot, view } from './engine_scene.mjs';
import { cli, findProgram, needs, root, scratch } from './support.mjs';

const inGame = (path) => scratch(`game/${path}`);

function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function exportTo(path, ...options) {
  mkdirSync(dirname(path), { recursive: true });
  cli('export', scratch('scene.daub'), '-o', path, ...options);
  return path;
}

/** Returns what Godot prints, which must hold no error. */
function run(...command) {
  const env = { ...process.env, XDG_CONFIG_HOME: scratch('home'), XDG_DATA_HOME: scratch('home'), XDG_CACHE_HOME: scratch('home') };
  const { status, stdout, stderr } = spawnSync(command[0], command.slice(1), { encoding: 'utf8', env, cwd: scratch(''), timeout: 600_000 });
  assert.ok(status === 0 && !/^(SCRIPT |SHADER )?ERROR|Daub:/m.test(stderr), stderr);
  return stdout;
}

const editor = (...words) => run('godot', '--headless', '--path', inGame(''), ...words);

/** Each imported map is the child of a scene, as after dragging it in. Returns those scenes, by the maps' names. */
function packGame(maps) {
  const scene = (type, path, node) => `[gd_scene format=3]\n[ext_resource type="${type}" path="res://${path}" id="1"]\n[node name="Top" type="Node3D"]\n${node}\n`;
  for (const [name, path] of Object.entries(maps)) put(inGame(`${name}.tscn`), scene('PackedScene', path, '[node name="Map" parent="." instance=ExtResource("1")]'));
  cpSync(join(root, 'tests/interop/godot_viewer.gd'), inGame('viewer.gd'));
  put(inGame('viewer.tscn'), scene('Script', 'viewer.gd', 'script = ExtResource("1")'));
  put(inGame('project.godot'), 'config_version=5\n[application]\nrun/main_scene="res://viewer.tscn"\n');
  const scenes = Object.fromEntries(Object.keys(maps).map((name) => [name, `res://${name}.tscn`]));
  put(inGame('export_presets.cfg'), ['[preset.0]', 'name="game"', 'platform="Linux"', 'runnable=true', 'export_filter="scenes"',
    `export_files=PackedStringArray(${['res://viewer.tscn', ...Object.values(scenes)].map((path) => `"${path}"`)})`,
    'include_filter="*daub_splat.gd"', 'exclude_filter=""', '[preset.0.options]', 'texture_format/s3tc_bptc=true'].join('\n'));
  editor('--import');
  editor('--export-pack', 'game', scratch('game.pck'));
  return scenes;
}

function play(renderer, maps, more = {}) {
  const printed = run('xvfb-run', '-a', '-n', '900', 'godot', '--main-pack', scratch('game.pck'), '--rendering-method', renderer, '--audio-driver', 'Dummy',
    '--resolution', `${view.width}x${view.height}`, '--', JSON.stringify({ ...view, maps, points: underfoot.points, folder: scratch(''), ...more }));
  return JSON.parse(/^FACTS (.*)$/m.exec(printed)[1]);
}

/** A wide black floor with many small pieces in its atlas: red dabs on the left, and blue ones on the right. */
function exportDabs(path) {
  const dabs = Array.from({ length: 400 }, (_, index) => {
    const x = (index % 2 ? 1 : -1) * (3 + ((index * 7.31) % 20));
    return { stroke: x < 0 ? 'Red' : 'Blue', points: [[x, 0, -((index * 13.7) % 60)]], radius: 0.2, hardness: 1 };
  });
  put(scratch('wide.obj'), 'v -25 0 1\nv 25 0 1\nv 25 0 -61\nv -25 0 -61\nf 1 2 3 4\n');
  put(scratch('wide.json'), JSON.stringify({
    layers: [{ name: 'Black', color: [0, 0, 0] }, { name: 'Red', color: [1, 0, 0] }, { name: 'Blue', color: [0, 0, 1] }], actions: [{ fill: 'Black', at: [0, 0, 0] }, ...dabs],
  }));
  cli('paint', scratch('wide.obj'), '--script', scratch('wide.json'), '-o', scratch('wide.daub'));
  cli('export', scratch('wide.daub'), '-o', path, '--loader', 'godot');
}

const picturesOf = (name) => Object.fromEntries([...channels, 'glow'].map((channel, index) => [channel, scratch(`${name}${index}.png`)]));

test('maps in Godot', needs(findProgram('godot'), 'Godot is not installed; scripts/get-godot fetches it'), async (context) => {
  makeScene();
  // Godot knows one map already: unpainted, with a setting and an import script of the user's.
  put(inGame('project.godot'), 'config_version=5\n');
  put(inGame('mark.gd'), ['@tool', 'extends EditorScenePostImport', 'func _post_import(scene):', '\tvar mark := Node.new()', '\tmark.name = "Mark"',
    '\tscene.add_child(mark)', '\tmark.owner = scene', '\treturn scene'].join('\n'));
  put(inGame('maps/known.glb.import'), '[remap]\nimporter="scene"\nimporter_version=1\n[params]\nnodes/root_name="Mine"\nimport_script/path="res://mark.gd"\n');
  cli('convert', scratch('scene.obj'), '-o', inGame('maps/known.glb'));
  editor('--import');

  exportTo(inGame('maps/known.glb'), '--loader', 'godot');
  exportTo(inGame('other/my faces.glb'), '--mode', 'include', '--no-atlas');
  exportTo(inGame('other/baked.glb'));
  exportTo(inGame('other/sharing.glb'), '--loader', 'godot', '--loader', 'three', '--maps', inGame('shared maps'));
  exportTo(scratch('elsewhere/copied.glb'), '--loader', 'godot');
  cpSync(scratch('elsewhere'), inGame('copied'), { recursive: true, filter: (path) => !path.endsWith('daub_splat.gd') });
  exportDabs(inGame('other/dabs.glb'));
  const { dabs, ...scenes } = packGame({ dabs: 'other/dabs.glb', known: 'maps/known.glb', faces: 'other/my faces.glb', copied: 'copied/copied.glb', baked: 'other/baked.glb', sharing: 'other/sharing.glb' });

  await context.test("an export keeps the user's settings, and a second one changes none", () => {
    const settings = () => readdirSync(inGame('maps'), { recursive: true }).filter((path) => path.endsWith('.import')).map((path) => readFileSync(inGame(`maps/${path}`), 'utf8'));
    const before = settings();
    assert.match(before.join(), /nodes\/root_name="Mine"/);
    exportTo(inGame('maps/known.glb'), '--loader', 'godot');
    assert.deepEqual(settings(), before);
  });

  for (const renderer of ['forward_plus', 'mobile', 'gl_compatibility']) {
    // Only the textures differ between the maps' forms, so the slower renderers draw two of them.
    const shown = renderer === 'gl_compatibility' ? scenes : { known: scenes.known, baked: scenes.baked };
    for (const [name, facts] of Object.entries(play(renderer, shown))) {
      await context.test(`${name} in ${renderer}`, async (part) => {
        assert.deepEqual({ ...facts, compressed: [...new Set(facts.compressed)] }, 
          { lods: 0, roundedSurfaces: 0, compressed: [true], marks: Number(name === 'known'), underfoot: name === 'baked' ? [] : underfoot.layers });
        if (name !== 'baked') return assertLikeEditor(part, picturesOf(name), limits.compressed);
        const [{ mean, worst }] = await differencesFromEditor(picturesOf(name));
        assert.ok(mean < limits.compressed.mean && worst < limits.compressed.worst, `${mean}, at worst ${worst}`);
      });
    }
  }

  await context.test('multisampling shows no specks of other pieces', async () => {
    play('gl_compatibility', { dabs }, { multisamples: true, eye: [0, 2, 4], target: [0, 0, -20] });
    const pixels = await sharp(scratch('dabs0.png')).removeAlpha().raw().toBuffer();
    const counts = { left: 0, right: 0 };
    for (let pixel = 0; pixel < view.width * view.height; pixel++)
      if (pixels[3 * pixel] > pixels[3 * pixel + 1] + 16) counts[pixel % view.width < view.width / 2 ? 'left' : 'right']++;
    assert.ok(counts.left > 100);
    assert.equal(counts.right, 0);
  });

  const read = {
    version1: exportTo(scratch('read/one.glb'), '--mode', 'include', '--no-atlas'),
    version2: exportTo(scratch('read/two.glb'), '--mode', 'include'),
    version3: scratch('elsewhere/copied.glb'),
  };
  const facts = play('gl_compatibility', read);
  for (const name of Object.keys(read)) await context.test(`${name}, read at run time`, (part) => assertLikeEditor(part, picturesOf(name)));
  assert.deepEqual(facts.version3.underfoot, underfoot.layers);
});

test('a collision mesh arrives as a static body', needs(findProgram('godot'), 'Godot is not installed; scripts/get-godot fetches it'), () => {
  put(scratch('floor.obj'), 'v 0 0.52 0\nv 0 0.52 4\nv 4 0.52 4\nv 4 0.52 0\nf 1 2 3 4\n');
  put(scratch('solid/project.godot'), 'config_version=5\n');
  put(scratch('solid/ray.gd'), ['extends SceneTree', 'func _initialize():', '\troot.add_child(load("res://floor.glb").instantiate())', '\tawait physics_frame', '\tawait physics_frame',
    '\tvar hit := root.world_3d.direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(Vector3(2, 3, 2), Vector3(2, -3, 2)))',
    '\tprint("HIT ", JSON.stringify([hit.collider.get_class(), hit.position.y] if hit else []))', '\tquit()'].join('\n'));
  cli('voxel', 'build', scratch('floor.obj'), '-o', scratch('floor.voxel.json'));
  cli('voxel', 'export', scratch('floor.voxel.json'), '-o', scratch('solid/floor.glb'));
  run('godot', '--headless', '--path', scratch('solid'), '--import');
  const [body, height] = JSON.parse(/^HIT (.*)$/m.exec(run('godot', '--headless', '--path', scratch('solid'), '--script', 'ray.gd'))[1]);
  assert.equal(body, 'StaticBody3D');
  assert.ok(Math.abs(height - 0.55) < 0.05, `${height}`);
});
