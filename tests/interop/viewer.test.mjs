// The audit must agree with the walk controller of PlayCanvas's viewer.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { cli, needsSharedData, scratch, shared } from './support.mjs';
import { ViewerPlayer, readVoxels } from './viewer_controller.mjs';

function built(level) {
  const path = scratch('level.voxel.json');
  cli('voxel', 'build', join(shared, level), '--voxel-size', '0.05', '-o', path);
  return path;
}

/** What `voxel check` prints, though it exits with 3 if it finds something. */
function check(path, spawn, ...more) {
  try {
    return cli('voxel', 'check', path, '--spawn', spawn.join(), ...more);
  } catch (failure) {
    assert.equal(failure.status, 3);
    return JSON.parse(failure.stdout);
  }
}

test('the corridors end alike, walking and with one jump', needsSharedData(), () => {
  for (const [name, { spawn, goal }] of Object.entries(JSON.parse(readFileSync(join(shared, 'movement/expected.json'))))) {
    const path = built(`movement/${name}.obj`);
    const voxels = readVoxels(path);
    const run = (jumpAt) => {
      const player = new ViewerPlayer(voxels, spawn);
      let jumps = 0;
      const arrives = player.walkTo(goal ?? [12, 0.3, 1], 4, () => player.foot[0] >= jumpAt && jumps++ === 0);
      return { arrives, hovers: player.hasHovered };
    };
    const walking = run(Infinity);
    const jumping = Array.from({ length: 16 }, (_, moment) => run(2 + moment / 5));
    const ours = check(path, spawn, ...(goal ? ['--goal', goal.join()] : []));
    const exit = ours.findings.find(({ kind }) => kind === 'hole' || kind === 'leak');
    // The audit errs on the safe side of a gap that is exactly as wide as the player: one of the viewer's rays still meets its rim.
    const isOnTheLimit = name === 'gap_0.4';
    assert.equal(Boolean(exit), isOnTheLimit || jumping.some(({ hovers }) => hovers), name);
    assert.equal(Boolean(exit && !exit.needsJump), isOnTheLimit || walking.hovers, name);
    if (!goal) continue;
    assert.equal(ours.goals[0], jumping.some(({ arrives }) => arrives), name);
    assert.equal(ours.goals[0] && !ours.goalsNeedJump[0], walking.arrives, name);
  }
});

test('the repaired flat is walked from the living room to the loft', needsSharedData(), () => {
  const [raw, repaired] = [join(shared, 'scans/flat.voxel.json'), scratch('flat.voxel.json')];
  const [spawn, loft] = [[2, 1, 1.9], [9.2, 1.95, 1.2]];
  cli('voxel', 'repair', raw, '--spawn', spawn.join(), '-o', repaired);
  const { findings, goals } = check(repaired, spawn, '--goal', '9.2,2.5,1.2');
  assert.deepEqual({ findings, goals }, { findings: [], goals: [true] });

  const route = [[3.6, 0, 1], [4.5, 0, 1.9], [5.55, 0, 1.9], [5.55, 0, 0.45], [9.2, 1.95, 0.45], loft];
  const gets = (path) => {
    const player = new ViewerPlayer(readVoxels(path), spawn);
    return route.every((point) => player.walkTo(point)) && !player.hasHovered;
  };
  assert.deepEqual([gets(raw), gets(repaired)], [false, true]);
  const throughWindow = (path) => readVoxels(path).querySphere(2.25, 1.5, 4, 0.2, {});
  assert.deepEqual([throughWindow(raw), throughWindow(repaired)], [false, true]);
});

test('the cliff of the dungeon is climbed by jumping, up to the holes that the audit finds there', needsSharedData(), () => {
  const path = built('dungeon/dungeon.obj');
  const highest = Math.max(...check(path, [42.2, 10.1, 1.6]).findings.filter(({ kind }) => kind === 'hole').map(({ position }) => position[1]));

  // Hops in random directions, mostly from the highest places at which the player has stood.
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const player = new ViewerPlayer(readVoxels(path), [12, 27, -83]);
  const stands = new Map([['start', player.save()]]);
  let highestHover = 0;
  for (let attempt = 0; attempt < 3000 && highestHover < highest - 1; attempt++) {
    const all = [...stands.values()];
    const some = Array.from({ length: 6 }, () => all[Math.floor(random() * all.length)]);
    player.restore(some.reduce((best, each) => (each.position.y > best.position.y ? each : best)));
    const [heading, period] = [random() * 2 * Math.PI, 2 + Math.floor(random() * 50)];
    for (let frame = 0; frame < 90 && !player.hasHovered; frame++) {
      player.stepTowards([player.foot[0] + Math.cos(heading), 0, player.foot[2] + Math.sin(heading)], frame % period === 1);
      if (player.hasHovered) highestHover = Math.max(highestHover, player.foot[1]);
      else if (player.isGrounded) stands.set(player.foot.map((value) => Math.round(value * 4)).join(), player.save());
    }
  }
  assert.ok(highest > 30 && highestHover >= highest - 1, `The audit gets up to ${highest} m, and the viewer to ${highestHover} m`);
});
