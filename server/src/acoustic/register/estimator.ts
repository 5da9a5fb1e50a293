import { statSync } from 'node:fs';
import { t } from '@vscode/l10n';
import { UserError } from '../../runtime/errors.ts';
import { packageFile } from '../../runtime/package-file.ts';
import type { Recording } from '../audio/read.ts';
import { medianHz, semitonesBetween } from '../pitch/semitones.ts';
import { runAcoustic } from '../pool.ts';
import { contourOf } from '../register-rule.ts';
import type { Prosody } from './prosody.ts';

/** What reads tone from sound: the aligner, and one way to tell high from low. */
export interface Ear {
  /** The folder that holds the aligner. */
  readonly models: string;
  /** One estimate for each vowel of each phrase. Heavy work must leave the calling thread. */
  estimate(phrases: readonly SpokenPhrase[]): Promise<RegisterEstimate[][]>;
}

export interface SpokenPhrase extends Prosody {
  readonly recording: Recording;
  /** The time of the track's first frame. */
  readonly startSeconds: number;
  /** As its stretch's. */
  readonly voice: string;
}

/** Log likelihood ratios. An estimator that knows no contours leaves them to the slope of the pitch. */
export interface RegisterEstimate {
  /** Starting high, against starting low. */
  readonly high: number;
  /** Rising, against staying low. */
  readonly rising?: number;
  /** Falling, against staying high. */
  readonly falling?: number;
}

/** The paper's rule gives only a side. This is about how the odds grow with the distance from the baseline. */
const LOG_ODDS_PER_SEMITONE = 0.5;

/** The ear that the `acoustic` setting names: `builtin`, `rule`, or a folder of models trained like the built-in ones. */
export function earNamed(name: string): Ear {
  const builtin = packageFile('models/acoustic');
  if (name === 'rule') return { models: builtin, estimate: (phrases) => Promise.resolve(phrases.map(estimateByRule)) };
  const models = name === 'builtin' ? builtin : name;
  if (!statSync(models, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(t('Cannot find a probe or acoustic models at {path}.', { path: models }));
  }
  return { models, estimate: (phrases) => runAcoustic('estimateRegisters', { phrases, models }) };
}

/** The paper's rule: each vowel's pitch against the speaker's median. */
function estimateByRule({ track, vowels, baselineHz = medianHz(track.hertz) }: Prosody): RegisterEstimate[] {
  return vowels.map(({ start, end }) => {
    const contour = contourOf(track.hertz.subarray(start, end));
    return { high: contour && baselineHz ? LOG_ODDS_PER_SEMITONE * semitonesBetween(contour.hertz, baselineHz) : 0 };
  });
}
