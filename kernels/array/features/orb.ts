// ORB: the strongest FAST corners of an image pyramid, each with an angle and a binary descriptor.
import { u32 } from '../../common/elements';
import { groupsMayWait } from '../../common/nvidia';
import type { Scope } from '../../common/scope';
import type { ArrayTrial } from '../case';
import { drawFrame } from '../frame/frame';
import { TileProgram, type Extent } from './corners';
import describeSource from './describe.cl';
import levelSource from './level.cl';
import { expectOrb } from './orb-check';
import {
  BINS,
  DESCRIPTOR_BYTES,
  FEATURE_FLOATS,
  HARRIS,
  LEVEL_RATIO,
  MOST_FEATURES,
  PATCH_RADIUS,
  pyramidOf,
  samplingPattern,
  TALLY_WORDS,
  type Level,
} from './orb-model';
import pyramidSource from './pyramid.cl';

/** As many groups as a unit can hold, since each takes tiles until none is left. */
const SEARCHERS_PER_UNIT = 8;
/** Groups for each level. About as many as it shortlists corners. */
const MOST_CHOOSERS = 128;

/** The kernels' `int8` for each level, and for the empty one after them. */
function levelTableOf(levels: readonly Level[], program: TileProgram): number[] {
  let tiles = 0;
  const words = levels.flatMap((level) => {
    const { width, height, pitch, firstPixel, firstCorner, quota } = level;
    const [across, down] = program.tilesOf(level);
    const firstTile = tiles;
    tiles += across * down;
    return [width, height, pitch, firstTile, firstPixel, firstCorner, quota, across];
  });
  return [...words, 0, 0, 0, tiles, 0, 0, 0, 0];
}

export function orbTrial(scope: Scope, extent: Extent): ArrayTrial {
  const { computeUnits } = scope.device;
  const { levels, ...room } = pyramidOf(extent);
  const chained = groupsMayWait(scope.device);
  const program = new TileProgram(scope, pyramidSource + levelSource + describeSource, 1, {
    CHAINED: chained,
    LEVELS: levels.length,
    BINS,
    PATCH_RADIUS,
    DESCRIPTOR_BYTES,
    FEATURE_FLOATS,
    LEVEL_RATIO: `${LEVEL_RATIO}f`,
    HARRIS_BLOCK: HARRIS.block,
    HARRIS_K: `${HARRIS.k}f`,
  });
  const { group } = program;

  const frame = drawFrame(scope, extent.pitch, extent.height);
  const pyramid = scope.output('f32', room.pixels);
  const corners = scope.output('f32', 3 * room.corners);
  const found = scope.output('u32', levels.length);
  const listed = scope.output('f32', 3 * room.corners);
  const shortlisted = scope.output('u32', levels.length);
  const features = scope.output('f32', MOST_FEATURES * FEATURE_FLOATS);
  const descriptors = scope.output('u8', MOST_FEATURES * DESCRIPTOR_BYTES);
  const [, tileRows] = program.tilesOf(extent);
  const counters = scope.zeros('u32', levels.length * (TALLY_WORDS + tileRows));
  const table = scope.input('s32', levelTableOf(levels, program));
  const pattern = scope.input('f32', samplingPattern());

  const spans = chained ? [[0, levels.length]] : levels.map((_, index) => [index, index + 1]);
  const searches = spans.map((span) =>
    program
      .kernel('search_levels')
      .bind(corners, counters, shortlisted, pyramid, frame, table, ...span.map(u32))
      .over(SEARCHERS_PER_UNIT * computeUnits * group, group),
  );
  const shortlister = program
    .kernel('shortlist')
    .bind(listed, shortlisted, found, counters, corners, table);
  const describer = program
    .kernel('describe')
    .bind(
      features,
      descriptors,
      counters,
      u32(counters.length),
      listed,
      shortlisted,
      found,
      table,
      pyramid,
      frame,
      pattern,
    );
  const choosing = [Math.min(MOST_CHOOSERS, computeUnits) * group, levels.length];
  const choosers = [shortlister, describer].map((kernel) => kernel.over(choosing, [group, 1]));
  // Every level is read once, and all but the frame are written once.
  const pixels = levels.reduce((sum, { width, height }) => sum + width * height, 0);

  return {
    commands: [...searches, ...choosers],
    work: { bytes: 4 * (2 * pixels - extent.width * extent.height) },
    shape: [extent.width, extent.height],
    verify: () => expectOrb(levels, { frame, pyramid, corners, found, features, descriptors }),
  };
}
