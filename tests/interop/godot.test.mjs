// Godot must show an INCLUDE, through our loader, as the editor shows its project. No distribution has the engine, so this
// runs only where DAUB_GODOT_WEB names a folder with index.js and index.wasm of a Godot 4 web export.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { needsBrowser, openPage } from './browser.mjs';
import { assertLikeEditor, channels, makeScene, view } from './engine_scene.mjs';
import { cli, needs, root, scratch } from './support.mjs';

const engine = process.env.DAUB_GODOT_WEB ?? '';
const skip = needs(engine && existsSync(join(engine, 'index.wasm')), 'DAUB_GODOT_WEB names no web build of Godot').skip || needsBrowser().skip;

/** Godot's pack format 2. Each entry of the directory has a padded path, an offset, a size, a checksum and flags. */
function writePack(path, files) {
  const paddedLength = (name) => Math.ceil(`res://${name}`.length / 4) * 4;
  const head = Buffer.alloc(100 + Object.keys(files).reduce((sum, name) => sum + paddedLength(name) + 40, 0));
  head.write('GDPC');
  [[4, 2], [8, 4], [12, 4], [24, head.length], [96, Object.keys(files).length]].forEach(([at, value]) => head.writeUInt32LE(value, at));
  let [entry, offset] = [100, 0];
  for (const [name, text] of Object.entries(files)) {
    head.writeUInt32LE(paddedLength(name), entry);
    head.write(`res://${name}`, entry + 4);
    entry += 4 + paddedLength(name);
    head.writeUInt32LE(offset, entry);
    head.writeUInt32LE(Buffer.byteLength(text), entry + 8);
    entry += 36;
    offset += Buffer.byteLength(text);
  }
  writeFileSync(path, Buffer.concat([head, ...Object.values(files).map((text) => Buffer.from(text))]));
}

async function renderInGodot(context, name, camera = view) {
  writePack(scratch('game.pck'), {
    'project.godot': '[application]\nrun/main_scene="res://viewer.tscn"',
    'viewer.tscn': '[gd_scene format=3]\n[ext_resource type="Script" path="res://viewer.gd" id="1"]\n[node name="Viewer" type="Node3D"]\nscript = ExtResource("1")',
    'viewer.gd': readFileSync(join(root, 'tests/interop/godot_viewer.gd')),
    'job.json': JSON.stringify({ ...camera, map: `/files/${name}.glb` }),
    // The editor would write this list of the classes that have a name.
    '.godot/global_script_class_cache.cfg': 'list=[{"class": &"DaubSplat", "base": &"RefCounted", "path": "res://daub_splat.gd", "language": &"GDScript", "icon": "", "is_abstract": false, "is_tool": false}]',
    ...Object.fromEntries(['daub_splat.gd', 'daub_splat.gdshader', 'daub_splat_level.gd'].map((file) => [file, readFileSync(scratch(file))])),
  });
  const files = readdirSync(scratch(''), { recursive: true }).filter((file) => file.startsWith(`${name}.`) && statSync(scratch(file)).isFile());
  const { page } = await openPage(context, 'godot_page.html', { engine });
  const { pictures, errors } = await page.evaluate((words) => window.run(...words), [files, camera]);
  assert.deepEqual(errors, []);
  await assertLikeEditor(context, Object.fromEntries(channels.map((channel, index) => [channel, pictures[index]])));
}

test('materials in Godot', { skip }, async (context) => {
  const project = makeScene();
  for (const [name, options] of [['faces', ['--no-atlas']], ['atlas', []]]) {
    cli('export', project, '-o', scratch(`${name}.glb`), '--mode', 'include', '--loader', 'godot', ...options);
    await context.test(name, (part) => renderInGodot(part, name));
  }
});
