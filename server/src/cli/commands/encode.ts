import { Option, type Command } from 'commander';
import { writeCode } from '../../research/codec/code-text.ts';
import { mannerOf, spell } from '../../research/codec/codebook.ts';
import { descriptorsOfRecording } from '../../research/codec/descriptors.ts';
import { encode, phrasesOf, type CodedEvent } from '../../research/codec/encoder.ts';
import { eventsOf } from '../../research/codec/events.ts';
import { hertzWithin } from '../codec-options.ts';
import { figuresAsJson } from '../table.ts';
import { counted, note, print } from '../terminal.ts';

interface Options {
  readonly baseline?: number;
  readonly timbre?: boolean;
  readonly format: 'text' | 'json';
}

export function define(command: Command): void {
  command
    .argument('<audio>', 'any recording; the result describes its sound, and is not a transcript')
    .option(
      '--baseline <hz>',
      "the pitch of the mid register; by default, the middle of the recording's range",
      hertzWithin({ least: 20, most: 2000 }),
    )
    .option('--timbre', 'add marks for harmonicity, spread, roughness and dynamics; save the result as .fac')
    .addOption(
      new Option('--format <format>', 'json adds times and descriptors').choices(['text', 'json']).default('text'),
    )
    .action(run);
}

async function run(path: string, { baseline, timbre, format }: Options): Promise<void> {
  const events = eventsOf(await descriptorsOfRecording({ path }));
  const { baselineHz, coded } = encode(events, { baselineHz: baseline, timbre });
  await print(
    format === 'json' ? figuresAsJson(coded.map((entry) => jsonOf(entry, baselineHz))) : writeCode(phrasesOf(coded)),
  );
  const pitch = baselineHz === undefined ? 'no pitch' : `baseline ${baselineHz.toFixed(0)} Hz`;
  note(
    coded.length === 0
      ? `${path}: only silence, so there is nothing to write.`
      : `${counted(coded.length, 'event')}, ${pitch}. This is a sound code, not a transcript.`,
  );
}

function jsonOf({ event, syllable }: CodedEvent, baselineHz: number | undefined): object {
  const { startSeconds, endSeconds, contour, timbre } = event;
  return {
    start: startSeconds,
    end: endSeconds,
    text: spell(syllable),
    ...syllable,
    manner: mannerOf(syllable.onset),
    descriptors: {
      attackSeconds: event.attackSeconds,
      attackVoicing: event.attackVoicing,
      attackOctaves: event.attackOctaves,
      centroidHz: event.centroidHz,
      sustainDecibels: event.sustainDecibels,
      bodySeconds: event.bodySeconds,
      pitchHz: contour?.hertz ?? null,
      riseSemitones: contour?.riseSemitones ?? null,
      baselineHz: baselineHz ?? null,
      ...timbre,
    },
  };
}
