import { BUDGETS } from '../../research/codec/rate-distortion.ts';
import type { Loss, RoundTrip } from '../../research/codec/round-trip.ts';
import type { Findings } from '../../research/codec/study.ts';
import { groupBy } from '../../runtime/collections.ts';
import { countCell, percentCell, table } from '../table.ts';
import { printable } from '../terminal.ts';

type Named = readonly [name: string, roundTrip: RoundTrip];

export function studyTables(findings: readonly Findings[]): string {
  const roundTrips = findings.flatMap(({ name, roundTrip, roundTripWithTimbre }): Named[] => [
    [name, roundTrip],
    ...(roundTripWithTimbre ? [['with timbre', roundTripWithTimbre] as const] : []),
  ]);
  return [roundTripTable(roundTrips), ...lossTables(findings), ...findings.map(rateDistortionTable)].join('\n');
}

export function roundTripTable(roundTrips: readonly Named[]): string {
  const row = (label: string, cell: (roundTrip: RoundTrip) => string): string[] => [
    label,
    ...roundTrips.map(([, roundTrip]) => cell(roundTrip)),
  ];
  const slots = new Set(roundTrips.flatMap(([, { errors }]) => Object.keys(errors)));
  return table([
    ['Round trip', ...roundTrips.map(([name]) => printable(name))],
    row('Syllables', ({ syllables }) => countCell(syllables)),
    row('Lost or split', ({ miscut }) => countCell(miscut)),
    row('Keep vowel, tone and length', ({ kept }) => percentCell(kept)),
    ...Array.from(slots, (slot) => row(`Wrong ${slot}`, ({ errors }) => percentCell(errors[slot] ?? NaN))),
  ]);
}

const LOSS_LABELS: Readonly<Record<keyof Loss, string>> = {
  attackMs: 'Onset: attack (ms)',
  centroidCents: 'Vowel: centroid (cents)',
  sustainDecibels: 'Coda: sustain (dB)',
  pitchCents: 'Tone: pitch (cents)',
  bodyMs: 'Length: body (ms)',
};

function lossTables(findings: readonly Findings[]): string[] {
  const speech = findings.filter(({ loss }) => loss);
  if (speech.length === 0) return [];
  const rows = Object.entries(LOSS_LABELS).map(([key, label]) => [
    label,
    ...speech.map(({ loss }) => loss![key as keyof Loss].toFixed(0)),
  ]);
  return [table([['Median distance from the speech', ...speech.map(({ name }) => printable(name))], ...rows])];
}

function rateDistortionTable({ name, rateDistortion }: Findings): string {
  const { events, excursionCents, advantage, points } = rateDistortion;
  const budgets = [...new Set(points.map(({ entries }) => entries))].sort((a, b) => a - b);
  const rows = Array.from(
    groupBy(points, ({ code }) => code),
    ([code, own]) => [
      code,
      String(own[0]!.tokens),
      ...budgets.map((budget) => own.find(({ entries }) => entries === budget)?.cents.toFixed(0) ?? ''),
    ],
  );
  return (
    `${printable(name)}: ${countCell(events)} events, median excursion ${excursionCents.toFixed(0)} cents\n` +
    table([['Error in cents, by entries', 'tokens', ...budgets.map(String)], ...rows]) +
    `At ${BUDGETS.at(-1)!} entries, the level-only error is ${advantage.toFixed(2)} times the featural one.\n`
  );
}
