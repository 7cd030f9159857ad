import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const shared = resolve(process.env.DAUB_SHARED_DATA ?? join(root, '../shared/data'));
/** The options of a test that is skipped unless `isMet`. Then a run without failures exits as a skip, not as a pass. */
export function needs(isMet, reason) {
  if (!isMet && process.env.CI && !readFileSync(join(root, 'tests/allowed_skips.txt'), 'utf8').split('\n').includes(reason))
    throw new Error(`In CI a test may not be skipped for this reason: ${reason}`);
  if (!isMet) process.on('exit', () => { process.exitCode ||= 77; });
  return { skip: !isMet && reason };
}

export const needsSharedData = () => needs(existsSync(join(shared, 'levels')), 'The third-party test files are not there');

const folder = mkdtempSync(join(tmpdir(), 'daub-interop-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** A path in a folder that goes with the test. */
export const scratch = (name) => join(folder, name);

const program = process.env.DAUB_CLI ?? join(root, 'build/bin/daub-cli');

/** Runs daub-cli and returns what --json prints. */
export const cli = (...words) => JSON.parse(execFileSync(program, [...words, '--json'], { stdio: 'pipe', maxBuffer: 1 << 28 }));

/** Has the editor draw a project, on a display of its own. */
export function screenshot(project, path, { eye, target, width, height }, shading) {
  const editor = [join(dirname(program), 'daub'), project, '--screenshot', path, '--size', `${width}x${height}`,
    '--eye', eye.join(), '--target', target.join(), '--view', shading];
  // Tests that run side by side each look for a free display from a number of their own.
  execFileSync('xvfb-run', ['-a', '-n', String(1000 + (process.pid % 1000) * 5), ...editor], { env: { ...process.env, QT_QPA_PLATFORM: 'xcb' } });
}

/** The path of an installed program, or undefined. */
export const findProgram = (name) => process.env.PATH.split(delimiter).map((place) => join(place, name)).find(existsSync);
