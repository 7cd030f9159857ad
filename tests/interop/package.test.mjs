// The Debian package, unpacked outside the checkout, must work and be known to a desktop.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { findProgram, needs, root, scratch } from './support.mjs';

const tools = ['cpack', 'dpkg-shlibdeps', 'desktop-file-validate', 'update-mime-database', 'xvfb-run'];
const run = (program, ...words) => execFileSync(program, words, { cwd: scratch(''), stdio: 'pipe', encoding: 'utf8' });

test('the package', needs(tools.every(findProgram), `it needs ${tools.join(', ')}`), () => {
  run('cpack', '--config', join(process.env.DAUB_BUILD ?? join(root, 'build'), 'CPackConfig.cmake'), '-B', scratch(''));
  const file = readdirSync(scratch('')).find((name) => name.endsWith('.deb'));
  assert.match(run('dpkg-deb', '--field', file, 'Depends'), /libqt6widgets6/);
  run('dpkg-deb', '--extract', file, 'system root');
  const installed = (path) => scratch(join('system root/usr', path));

  run(installed('bin/daub-cli'), 'sample', '-o', 'sample.daub');
  const report = JSON.parse(run(installed('bin/daub-cli'), 'export', 'sample.daub', '-o', 'sample.glb', '--atlas', '--json'));
  assert.ok(report.pages > 0 && report.bytes === statSync(scratch('sample.glb')).size);

  // The editor reads an OBJ through the daub-cli beside it.
  writeFileSync(scratch('floor.obj'), 'v 0 0 0\nv 0 0 4\nv 4 0 0\nf 1 2 3\n');
  for (const input of ['sample.daub', 'floor.obj']) {
    run('xvfb-run', '-a', installed('bin/daub'), input, '--screenshot', `${input}.png`, '--size', '64x48');
    assert.equal(readFileSync(scratch(`${input}.png`)).readUInt32BE(16), 64);
  }

  const entry = installed('share/applications/daub.desktop');
  assert.equal(run('desktop-file-validate', entry), '');
  const field = (key) => readFileSync(entry, 'utf8').match(new RegExp(`^${key}=(.*)`, 'm'))[1];
  assert.ok(existsSync(installed(`share/icons/hicolor/scalable/apps/${field('Icon')}.svg`)));
  run('update-mime-database', installed('share/mime'));
  assert.ok(readFileSync(installed('share/mime/globs2'), 'utf8').includes(`:${field('MimeType').split(';')[0]}:*.daub\n`));
});
