import { expect, it } from 'vitest';
import { rateDistortionOf } from '../../../server/src/research/codec/rate-distortion.ts';

const FRAMES = 100;

/** Both halves of the cross-validation get every line. */
function errorsFor(lines) {
  const events = lines.flatMap(([level, rise]) => {
    const hertz = Float32Array.from(
      { length: FRAMES },
      (_, i) => 200 * 2 ** ((level + rise * ((i + 0.5) / FRAMES - 0.5)) / 12),
    );
    return Array(2).fill({ hertz, baselineHz: 200, length: 'long' });
  });
  const { points } = rateDistortionOf(events);
  return (code, entries) => points.find((point) => point.code === code && point.entries === entries).cents;
}

it('finds the floor that no number of levels can break', () => {
  const cents = errorsFor([
    [0, -6],
    [0, 0],
    [0, 6],
  ]);
  // A line that moves 600 cents strays from its middle by 600 / √12.
  expect(cents('level-only lexical', 48)).toBeCloseTo((2 / 3) * (600 / Math.sqrt(12)), 0);
  expect(cents('featural', 3)).toBeLessThan(5);
  expect(cents("N'Ko marks", 5)).toBeLessThan(1);
});

it('charges for shapes where pitch is level', () => {
  const cents = errorsFor([
    [-4, 0],
    [0, 0],
    [4, 0],
  ]);
  expect(cents('level-only lexical', 3)).toBeLessThan(1);
  expect(cents('featural', 3)).toBeCloseTo(800 / 3, 0);
});
