import { harmonicsOf, type Envelope } from '../../acoustic/synthesiser.ts';
import { brightnessOf, brightnessWeightOf } from './descriptors.ts';

/** The fundamental keeps this share of the power, so that even the brightest vowel has a clear pitch. */
const FUNDAMENTAL_SHARE = 0.25;
const PEAK_OCTAVES = [Math.log2(50), Math.log2(8000)] as const;
const WIDTH_OCTAVES = [0.15, 2] as const;
const BISECTIONS = 9;

/** A spectrum of one formant, placed and widened until the encoder would measure these values, or the nearest. */
export function envelopeFor(centroidHz: number, spreadOctaves: number, pitchHz: number): Envelope {
  const harmonics = harmonicsOf(pitchHz);
  const octaves = harmonics.map(Math.log2);
  const weights = harmonics.map(brightnessWeightOf);

  const powersFor = (peak: number, width: number): number[] => {
    const formant = octaves.map(
      // Harmonics crowd together as they rise, so each gets less.
      (octave, i) => Math.exp(-0.5 * ((octave - peak) / width) ** 2) / (weights[i]! * harmonics[i]!),
    );
    const total = formant.reduce((sum, power) => sum + power, Number.MIN_VALUE);
    return formant.map((power, i) => ((1 - FUNDAMENTAL_SHARE) * power) / total + (i === 0 ? FUNDAMENTAL_SHARE : 0));
  };
  const measured = (powers: number[]): ReturnType<typeof brightnessOf> =>
    brightnessOf(
      octaves,
      powers.map((power, i) => power * weights[i]!),
    );
  const centred = (width: number): number[] =>
    powersFor(
      solve(PEAK_OCTAVES, (peak) => measured(powersFor(peak, width)).centroidHz >= centroidHz),
      width,
    );
  // The vowel matters more than the spread: a formant that is too wide to be centred counts as too wide.
  const powers = centred(
    solve(WIDTH_OCTAVES, (width) => {
      const found = measured(centred(width));
      const isOffCentre = Math.abs(Math.log2(found.centroidHz / centroidHz)) > 0.03;
      return isOffCentre || found.spreadOctaves >= spreadOctaves;
    }),
  );
  return (hertz) => Math.sqrt(powers[Math.round(hertz / pitchHz) - 1]!);
}

/** The last value of a range that is not yet past the mark. */
function solve([low, high]: readonly [number, number], isPast: (value: number) => boolean): number {
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2;
    if (isPast(middle)) high = middle;
    else low = middle;
  }
  return low;
}
