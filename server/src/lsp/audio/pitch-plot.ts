import { FRAMES_PER_SECOND } from '../../acoustic/frames.ts';
import { semitonesBetween } from '../../acoustic/pitch/semitones.ts';
import type { TimeSpan } from '../../formats/segment.ts';
import { pitchDuring, type SegmentSpeech } from '../../service/audio/segment-sound.ts';

/** A tone is high or low beside its neighbours, so the plot shows a little of them. */
const MARGIN_SECONDS = 0.3;
/** A narrower range would make the wobble of a level tone look like a melody. */
const LEAST_SEMITONES = 8;
const [WIDTH, HEIGHT, LABEL_HEIGHT, PADDING] = [280, 52, 18, 4];
// An image cannot follow the theme, so these read on light and dark alike.
const [INK, CURVE] = ['#8a8a8a', '#2f8fe8'];

export interface PlottedSyllable {
  readonly label: string;
  readonly time: TimeSpan;
}

/** A word's pitch as an SVG picture: time runs rightwards, as in Praat, and a dashed line is the speaker's baseline. */
export function pitchPlot(speech: SegmentSpeech, syllables: readonly PlottedSyllable[]): string {
  const from = syllables[0]!.time.startSeconds - MARGIN_SECONDS;
  const to = syllables.at(-1)!.time.endSeconds + MARGIN_SECONDS;
  const track = pitchDuring(speech, { startSeconds: from, endSeconds: to });
  const heightOf = scaleOf([...track, speech.baselineHz ?? 0]);
  const x = (seconds: number): number => Math.round((WIDTH * (seconds - from)) / (to - from));
  const y = (hertz: number): string => (HEIGHT - PADDING - (HEIGHT - 2 * PADDING) * heightOf(hertz)).toFixed(1);

  const curve = track.map((hertz, frame) =>
    hertz > 0 ? `${track[frame - 1] ? 'L' : 'M'}${x(from + frame / FRAMES_PER_SECOND)} ${y(hertz)}` : '',
  );
  const parts = syllables.map(({ label, time }) => {
    const [left, right] = [x(time.startSeconds), x(time.endSeconds)];
    const text = label.replace(/[<>&]/g, '');
    return `<rect x="${left + 1}" width="${Math.max(1, right - left - 2)}" height="${HEIGHT}" rx="3" opacity=".2"/><text x="${(left + right) / 2}" y="${HEIGHT + 14}">${text}</text>`;
  });
  if (speech.baselineHz) {
    parts.push(`<path d="M0 ${y(speech.baselineHz)}H${WIDTH}" stroke="${INK}" stroke-dasharray="3 3"/>`);
    parts.push(
      `<text x="${WIDTH + 4}" y="${y(speech.baselineHz)}" dy="4" text-anchor="start">${Math.round(speech.baselineHz)} Hz</text>`,
    );
  }
  parts.push(
    `<path d="${curve.join('')}" fill="none" stroke="${CURVE}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"/>`,
  );
  const size = `width="${WIDTH + 50}" height="${HEIGHT + LABEL_HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} fill="${INK}" font-family="sans-serif" font-size="12" text-anchor="middle">${parts.join('')}</svg>`;
}

/** The same in block characters, one group for each syllable, for an editor that shows no pictures. */
export function pitchSparkline(speech: SegmentSpeech, syllables: readonly PlottedSyllable[]): string {
  const tracks = syllables.map(({ time }) => pitchDuring(speech, time).filter((_, frame) => frame % 3 === 0));
  const heightOf = scaleOf([...tracks.flat(), speech.baselineHz ?? 0]);
  const bars = (track: number[]): string =>
    track.map((hertz) => (hertz > 0 ? '▁▂▃▄▅▆▇█'[Math.round(7 * heightOf(hertz))] : '·')).join('');
  return syllables.map(({ label }, index) => `${label} ${bars(tracks[index]!)}`).join(' ');
}

/** From hertz to a height between 0 and 1, by semitones. */
function scaleOf(values: readonly number[]): (hertz: number) => number {
  const voiced = values.filter((hertz) => hertz > 0);
  const [low, high] = [Math.min(...voiced), Math.max(...voiced)];
  const range = Math.max(LEAST_SEMITONES, semitonesBetween(high, low));
  return (hertz) => 0.5 + semitonesBetween(hertz, Math.sqrt(low * high)) / range;
}
