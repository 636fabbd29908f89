// Follows points on the wall of a beating heart through a generated ultrasound video.
import type { DeviceArray } from '../../../common/device-array';
import { u32 } from '../../../common/elements';
import type { Scope } from '../../../common/scope';
import { roundUp } from '../../../common/sizes';
import { suiteInfo } from '../../case';
import { rodiniaCase, type Job } from '../job';
import { shareOf } from '../work';
import { expectScores, expectWallFollowed, type Layout } from './check';
import { placeOf, type Study } from './heart';
import source from './heartwall.cl';
import { pictureOf } from './picture';
import { record } from './video';

const ORIGINAL: Study = {
  width: 609,
  height: 590,
  frames: 100,
  points: 51,
  template: 51,
  window: 81,
};
/** The side of the square of moves that a point may make. */
const MASK = 10;
const RENEWAL = { frames: 10, share: 0.13 };
const GROUP = 64;

/** How much of a template the frame replaces. */
function renewedShare(frame: number): number {
  if (frame === 0) return 1;
  return frame % RENEWAL.frames === 0 ? RENEWAL.share : 0;
}

function layoutOf({ template, window }: Study): Layout {
  const SCORES = window + template - 1;
  const [SCORE_PITCH, TEMPLATE_PITCH] = [roundUp(SCORES, 4), roundUp(template, 4)];
  return { SCORES, SCORE_PITCH, TEMPLATE_PITCH, WINDOW_PITCH: SCORE_PITCH + TEMPLATE_PITCH };
}

export function heartwallJob(scope: Scope, study: Study): Job {
  const { width, height, frames, points, template, window } = study;
  const [layout, recording] = [layoutOf(study), record(scope, study)];
  const scoresPerPoint = layout.SCORES * layout.SCORE_PITCH;
  return {
    size: `${points} points in ${frames} frames of ${width} × ${height}`,
    source,
    defines: {
      ...layout,
      MASK,
      WIDTH: width,
      HEIGHT: height,
      FRAMES: frames,
      POINTS: points,
      TEMPLATE: template,
      WINDOW: window,
    },
    run(pass, kernel) {
      const [correlate, follow] = [kernel('correlate'), kernel('follow')];
      const perPoint = (length: number): DeviceArray<'f32'> => pass.buffer('f32', points * length);
      const video = recording.upload(pass);
      const windows = perPoint(3 * window * layout.WINDOW_PITCH);
      const templates = pass.zeros('f32', points * template * layout.TEMPLATE_PITCH);
      const [templateSums, scores] = [perPoint(2 * template), perPoint(scoresPerPoint)];
      const starts = Array.from({ length: points }, (_, point) => placeOf(study, point, 0));
      const tracks = pass.buffer('s32', points * frames);
      tracks.write(Int32Array.from(starts, ([x, y]) => y * width + x));

      correlate.bind(scores, windows, templates, templateSums);
      const scoring = correlate.over([scoresPerPoint / 4, points], [correlate.groupSize(GROUP), 1]);
      const following = follow.over([window, points], [follow.groupSize(GROUP), 1]);
      for (let frame = 0; frame < frames; frame++) {
        const share = Float32Array.of(renewedShare(frame));
        follow.bind(tracks, templates, templateSums, windows, scores, video, u32(frame), share);
        pass.run(frame > 0 ? [scoring, following] : [following]);
      }
      const last = { tracks: tracks.read(), pixels: recording.lastFrame, scores };
      return {
        verify() {
          expectWallFollowed(study, last.tracks);
          expectScores(study, layout, { ...last, templates: templates.read() });
        },
        picture: () => pictureOf(study, last.pixels, last.tracks),
      };
    },
  };
}

export const heartwall = rodiniaCase(
  suiteInfo('rodinia.heartwall', {
    about: 'Building and running a tracker of 51 points in 100 ultrasound frames, by correlation.',
    differs: 'A generated video stands in for the original’s recording.',
    standIn: true,
    revision: 2,
  }),
  (scope) => {
    // Past these lengths the points vary instead: a study renews its templates at least once,
    // and ends before their drift adds up.
    const wanted = ORIGINAL.frames * shareOf(scope);
    const frames = Math.min(Math.max(Math.round(wanted), RENEWAL.frames + 2), ORIGINAL.frames);
    const points = Math.ceil((ORIGINAL.points * wanted) / frames);
    scope.noteShare((frames * points) / (ORIGINAL.frames * ORIGINAL.points));
    return heartwallJob(scope, { ...ORIGINAL, frames, points });
  },
);
