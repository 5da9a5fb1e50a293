import { dirname, relative, resolve, sep } from 'node:path';
import { semitonesBetween } from '../../acoustic/pitch/semitones.ts';
import type { Probe } from '../../acoustic/probe/probe-file.ts';
import { contourOf } from '../../acoustic/register-rule.ts';
import { sum } from '../../runtime/collections.ts';
import { median } from '../../runtime/statistics.ts';
import type { ToneShape } from '../../script/tones.ts';
import { trainBest, type Study } from './study.ts';

/** In English and French. A mid tone has no N'Ko mark, so it stands for none. */
const NAMES: readonly (readonly [RegExp, ToneShape | null])[] = [
  [/^(h|hi|high|haut)$/i, 'high'],
  [/^(l|lo|low|bas)$/i, 'low'],
  [/^(r|lh|bh|rise|rising|montant)$/i, 'rising'],
  [/^(f|hl|hb|fall|falling|descendant)$/i, 'falling'],
  [/^(m|mid|moyen)$/i, null],
];

/** Level tones glide by less than this. */
const CONTOUR_SEMITONES = 3;

/** The best probe of a study, to be saved at `path`. */
export async function bestProbe(study: Study, path: string): Promise<Probe> {
  const { network, layer, prosody } = study.main.best;
  const { weights, biases, meanScores } = await trainBest(study);
  const measured = measuredShapes(study);
  const rounded = (values: readonly number[]): number[] => values.map((value) => Number(value.toPrecision(7)));
  return {
    tones: study.tones.map((label, index) => {
      const named = NAMES.find(([pattern]) => pattern.test(label));
      return { label, shape: named ? named[1] : measured[index]! };
    }),
    network: network && {
      folder: relative(dirname(resolve(path)), network.folder).replaceAll(sep, '/'),
      sha256: network.sha256,
      layer,
    },
    prosody,
    usualScores: study.method.centresVoices ? rounded(meanScores) : undefined,
    biases: rounded(biases),
    weights: weights.map(rounded),
  };
}

/** The N'Ko tone that each label's typical pitch is nearest to. */
function measuredShapes({ corpus, tones }: Study): ToneShape[] {
  const contours = corpus.clips.flatMap(({ prosody: { track, vowels, baselineHz }, kept }) =>
    kept.map((unit) => {
      const contour = contourOf(track.hertz.subarray(vowels[unit]!.start, vowels[unit]!.end));
      return contour && { level: semitonesBetween(contour.hertz, baselineHz!), rise: contour.riseSemitones };
    }),
  );
  const typical = tones.map((tone) => {
    const own = contours.flatMap((contour, row) => (contour && corpus.tokens[row]!.tone === tone ? contour : []));
    const medianOf = (key: 'level' | 'rise'): number => median(own.map((contour) => contour[key])) ?? 0;
    return { level: medianOf('level'), rise: medianOf('rise') };
  });
  // The commonest tone lies at the speakers' median, so height is judged against the other tones.
  const middle = sum(typical.map(({ level }) => level)) / typical.length;
  return typical.map(({ level, rise }) => {
    if (level - rise / 2 >= middle) return rise < -CONTOUR_SEMITONES ? 'falling' : 'high';
    return rise > CONTOUR_SEMITONES ? 'rising' : 'low';
  });
}
