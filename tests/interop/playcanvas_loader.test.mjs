// PlayCanvas must show an INCLUDE of any version, through our loader, as the editor shows its project.
import test from 'node:test';
import { needsBrowser } from './browser.mjs';
import { makeScene } from './engine_scene.mjs';
import { testLoader } from './web_loader.mjs';

test('materials in PlayCanvas', needsBrowser(), (context) =>
  testLoader(context, 'playcanvas', makeScene(), [['webgl', ''], ['webgl', 'bc'], ['webgl', 'astc'], ['webgpu', ''], ['webgpu', 'bc'], ['webgpu', 'astc']]));
