// The walk controller of PlayCanvas's viewer, run without a browser.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { scratch } from './support.mjs';

// The bundle exports only the whole viewer, so a copy of it exports the classes that are needed.
const bundle = readFileSync(new URL('node_modules/@playcanvas/supersplat-viewer/dist/viewer.js', import.meta.url), 'utf8');
const packages = new URL('node_modules/', import.meta.url);
writeFileSync(scratch('viewer.mjs'), bundle
  .replace("from 'playcanvas'", `from '${packages}playcanvas/build/playcanvas/src/index.js'`)
  .replaceAll(/^import .* from 'playcanvas\/scripts.*$/gm, '')
  .replace('export { createViewer };', 'export { Camera, VoxelCollision, WalkController };'));
const { Camera, VoxelCollision, WalkController } = await import(pathToFileURL(scratch('viewer.mjs')));

export function readVoxels(path) {
  const header = JSON.parse(readFileSync(path));
  const words = new Uint32Array(new Uint8Array(readFileSync(path.replace(/json$/, 'bin'))).buffer);
  return new VoxelCollision(header, words.slice(0, header.nodeCount), words.slice(header.nodeCount));
}

/** A player who is dropped onto the floor under `spawn`, and steered a frame at a time. */
export class ViewerPlayer {
  camera = new Camera();
  controller = new WalkController();
  /** Whether collision was ever off, for lack of a floor. */
  hasHovered = false;

  constructor(voxels, spawn) {
    this.voxels = this.controller.collision = voxels;
    this.camera.position.set(...spawn);
    this.controller.onEnter(this.camera);
  }

  get foot() {
    const { x, y, z } = this.camera.position;
    return [x, y - this.controller.eyeHeight - this.controller.hoverHeight, z];
  }

  get isGrounded() {
    return this.controller._grounded;
  }

  /** The state of a player who is on the ground. */
  save() {
    return { position: this.controller._position.clone(), velocity: this.controller._velocity.clone() };
  }

  restore({ position, velocity }) {
    this.camera.position.copy(position);
    this.controller.goto(this.camera);
    Object.assign(this.controller, { _collision: this.voxels, _pendingCollision: null, _heldFloorY: null, _grounded: true });
    this.controller._velocity.copy(velocity);
    this.hasHovered = false;
  }

  /** One sixtieth of a second towards `x` and `z`, with the key held that the viewer's keyboard would hold. */
  stepTowards([x, , z], jumps = false) {
    const [alongX, alongZ] = [x - this.foot[0], z - this.foot[2]];
    const share = 4 / 60 / Math.hypot(alongX, alongZ);
    const input = { move: [alongX * share, Number(jumps), -alongZ * share], rotate: [0, 0, 0] };
    this.controller.update(1 / 60, { read: () => input }, this.camera);
    this.hasHovered ||= !this.controller.collision;
  }

  /** Walks straight at `point` for up to `seconds`, jumping whenever `jumps` says so. Returns whether it got there. */
  walkTo(point, seconds = 6, jumps = () => false) {
    for (let frame = 0; frame < seconds * 60; frame++) {
      if (Math.hypot(point[0] - this.foot[0], point[2] - this.foot[2]) < 0.15 && Math.abs(point[1] - this.foot[1]) < 0.6) return true;
      this.stepTowards(point, jumps(frame));
    }
    return false;
  }
}
