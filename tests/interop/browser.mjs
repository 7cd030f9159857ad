// Headless Chromium, whose every request is answered from disk or from memory, so that no socket is opened.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findProgram, needs, root, scratch } from './support.mjs';

const executablePath = findProgram('chromium');
export const needsBrowser = () => needs(executablePath, 'Chromium is not installed');

const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan', '--use-vulkan=swiftshader', '--disable-background-networking'];
const folders = { modules: join(root, 'tests/interop/node_modules'), files: scratch(''), page: join(root, 'tests/interop') };

/** Opens one of the pages beside this file. `lines` gathers its console, `requests` the names that it asks for, and `moreFolders` are served too. */
export async function openPage(context, name, moreFolders = {}) {
  const browser = await chromium.launch({ executablePath, args });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const lines = [];
  const requests = [];
  page.on('pageerror', (error) => lines.push(`ERROR ${error.stack}`));
  page.on('console', (message) => lines.push(message.text()));
  await page.route('**/*', (route) => {
    const [, folder, ...rest] = new URL(route.request().url()).pathname.split('/').map(decodeURIComponent);
    const top = moreFolders[folder] ?? folders[folder];
    requests.push(rest.at(-1));
    return route.fulfill(top && existsSync(join(top, ...rest)) ? { path: join(top, ...rest) } : { status: 404 });
  });
  // WebGPU is offered only in a secure context, which this name is.
  await page.goto(`http://localhost/page/${name}`);
  return { page, lines, requests };
}
