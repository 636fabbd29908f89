import { describe, expect, test } from 'vitest';
import { check, DEVICES, DRIVER, openSession, sabotage } from '../../../engine/harness/testing';
import { diffuse, dice, lamp, metal, part, repeat, textured } from '../modelling/model';
import { box, panel, sphere, torus } from '../modelling/shapes';
import { grey } from '../render/vector';
import { expectFurnaceEven, furnace, FURNACE_MATERIALS, meanLight } from './furnace';
import { expectSphereLit } from './integrating-sphere';
import { prepareRender } from './tracer';

/** Gives `ok`, or the status and why. */
function attempt(session, work) {
  const prepare = (scope) => (work(scope), []);
  return check(session, { cases: [{ unit: 'Score' }], prepare }, {});
}

function lightOf(session, scene, bounces = 32, samples = 256) {
  let light;
  const shot = { width: 13, height: 11, bounces };
  const status = attempt(session, (scope) => {
    light = meanLight(prepareRender(scope, scene, shot).film, samples);
  });
  expect(status).toBe('ok');
  return light;
}

/** Instances that are turned, stretched and mirrored, among meshes that are used once. */
function renderJumble(scope) {
  const roll = dice(1);
  const ring = torus(1, 0.3, 17, 7);
  const materials = [...FURNACE_MATERIALS, textured(diffuse(grey(1)), (u, v) => [u, v, 1], 1)];
  const parts = repeat(31, (i) =>
    part(i % 3 ? ring : box([1, 2, 0.5]), materials[i % materials.length], {
      at: [roll(-3, 3), roll(-3, 3), roll(-3, 3)],
      turn: roll(0, 360),
      tilt: roll(0, 360),
      scale: [roll(0.5, 1.5), i % 2 ? -1 : 1, roll(0.5, 1.5)],
    }),
  );
  const scene = { ...furnace(materials), parts: [...parts, part(panel(2, 2), lamp(grey(9)))] };
  const [width, height] = DRIVER === 'oclgrind' ? [9, 5] : [41, 37];
  const { film } = prepareRender(scope, scene, { width, height, bounces: 5 }, width * height);
  film.exposeUpTo(1);
  film.picture();
}

describe.each(DRIVER === 'pocl' ? ['cpu', 'small'] : ['gpu'])('on a %s device', (name) => {
  test("every pixel's logged ray hits what the host's does", () => {
    expect(attempt(openSession(DEVICES[name]), renderJumble)).toBe('ok');
  });
});

if (DRIVER === 'pocl') {
  const session = openSession();
  const black = () => grey(0);
  const lookingDown = { eye: [0, 0.5, 0.01], target: [0, 0, 0], planeHeight: 0.001, exposure: 1 };
  const floor = part(panel(20, 20), diffuse(grey(0.5)));

  test.each(FURNACE_MATERIALS)('white $kind vanishes in the furnace', (material) => {
    expect(Math.abs(lightOf(session, furnace([material])) - 1)).toBeLessThan(0.018);
  });

  test('a square lamp lights a floor as its form factor says, and not through a lid', () => {
    const parts = [floor, part(panel(2, 2), lamp(grey(3)), { at: [0, 1, 0] })];
    const scene = { parts, view: lookingDown, sky: black, skyShare: 0 };
    const formFactor = (4 / Math.PI) * Math.SQRT1_2 * Math.atan(Math.SQRT1_2);
    expect(lightOf(session, scene) / (0.5 * 3 * formFactor)).toBeCloseTo(1, 1.7);
    const lid = part(panel(20, 20), diffuse(grey(0)), { at: [0, 0.9, 0] });
    expect(lightOf(session, { ...scene, parts: [...parts, lid] })).toBe(0);
  });

  test('a sun in the sky lights a textured floor by the cosine law', () => {
    const [sun, cosine] = [[0.48, 0.6, -0.64], 0.98];
    const sky = (to) => grey(to[0] * sun[0] + to[1] * sun[1] + to[2] * sun[2] > cosine ? 50 : 0);
    const parts = [{ ...floor, material: textured(floor.material, () => grey(0.64), 1) }];
    const light = lightOf(session, { parts, view: lookingDown, sky, skyShare: 1 });
    expect(light / (0.5 * 0.64 * 50 * (1 - cosine ** 2) * sun[1])).toBeCloseTo(1, 1.5);
  });

  test('a path ends after its last bounce', () => {
    // Down to one mirror, up to another, and down past the first into the sky.
    const mirror = metal(grey(1), 0);
    const parts = [part(panel(1, 1), mirror), part(panel(1, 1), mirror, { at: [0, 2, -2] })];
    const view = { ...lookingDown, eye: [0, 1, 1] };
    const scene = { parts, view, sky: () => grey(1), skyShare: 1 };
    expect(lightOf(session, scene, 0, 16)).toBeCloseTo(0, 1.5);
    expect(lightOf(session, scene, 1, 16)).toBeCloseTo(1, 1.5);
  });

  test('a lens blurs what is out of focus, and only that', () => {
    const parts = [part(sphere(0.1, 64), lamp(grey(1)))];
    const seen = (focus) => {
      const view = {
        eye: [0, 0, 10],
        target: [0, 0, focus],
        planeHeight: 1e-4,
        lensRadius: 0.4,
        exposure: 1,
      };
      return lightOf(session, { parts, view, sky: black, skyShare: 0 });
    };
    expect(seen(0)).toBeCloseTo(1, 3);
    // Focused half-way, the rays spread as wide again as the lens.
    expect(seen(5)).toBeCloseTo((0.1 / 0.4) ** 2, 2);
  });

  test.each([
    ['skips children', 'if (c.distance < INFINITY)', 'if (false)', renderJumble],
    [
      'casts no shadows',
      'path.direction, path.reach)',
      'path.direction, path.in_shadow_ray ? 0 : path.reach)',
      renderJumble,
    ],
    ['counts light twice', 'return 1 / (1 + ratio * ratio)', 'return 1', expectFurnaceEven],
  ])('a kernel that %s is wrong', (_, from, to, work) => {
    const broken = sabotage(openSession(), (source) => source.replace(from, to));
    expect(attempt(broken, work)).toMatch(/^wrong/);
  });

  test.each([0, 2, 32])('a sphere is as bright as %i bounces make it', (bounces) => {
    expect(attempt(session, (scope) => expectSphereLit(scope, bounces))).toBe('ok');
  });

  test.each([
    ['aims every pixel alike', 'convert_float2(pixel) + 0.5f', '0.5f'],
    [
      'ignores what shadow rays hit',
      'hit.quad == NO_QUAD ? path->unshadowed : 0',
      'path->unshadowed',
    ],
    ['stops after three bounces', '<= scene->settings.bounces', '<= 3'],
    ['has one channel', 'colour = material.colour.xyz', 'colour = material.colour.x'],
    ['skips textures', 'material.repeats_per_unit > 0', 'false'],
    ['loses light to the roulette', 'path->throughput /= survival;', ''],
  ])('the sphere shows up a kernel that %s', (_, from, to) => {
    const broken = sabotage(openSession(), (source) => source.replace(from, to));
    expect(attempt(broken, (scope) => expectSphereLit(scope, 11))).toMatch(
      /^wrong: A coloured wall/,
    );
  });
}
