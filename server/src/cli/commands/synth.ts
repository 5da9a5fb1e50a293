import { extname } from 'node:path';
import type { Command } from 'commander';
import { SAMPLE_RATE } from '../../acoustic/audio/samples.ts';
import { wavDataOf, wavHeaderFor } from '../../acoustic/audio/wav.ts';
import { synthesise } from '../../acoustic/synthesiser.ts';
import { readChunks } from '../../files/read.ts';
import { Replacement } from '../../files/write.ts';
import { parseCode } from '../../research/codec/code-text.ts';
import { decode, type PlayedSyllable } from '../../research/codec/decoder.ts';
import { BASELINE_HZ } from '../../research/codec/scales.ts';
import { UserError } from '../../runtime/errors.ts';
import { hertzWithin } from '../codec-options.ts';
import { commitOut, type OutFile } from '../out-file.ts';
import { forceOption } from '../rewrite.ts';
import { counted, note, print } from '../terminal.ts';

interface Options {
  readonly out: string;
  readonly force?: boolean;
  readonly baseline?: number;
  readonly roundTrip?: boolean;
}

/** About a day of sound, which is also near all that a WAV file can hold. */
const MAX_CHARACTERS = 1_000_000;
const MAX_HOURS = 24;
const SYLLABLES_AT_ONCE = 200;

export function define(command: Command): void {
  command
    .argument('<file>', 'sound code as `nko encode` writes it, or - for standard input')
    .requiredOption('--out <audio>', 'the WAV file to write')
    .addOption(forceOption())
    .option(
      '--baseline <hz>',
      `the pitch of the mid register; by default, ${BASELINE_HZ.usual}`,
      hertzWithin(BASELINE_HZ),
    )
    .option('--round-trip', 'encode the sound again, and print the error in each slot')
    .action(run);
}

async function run(path: string, { out, force, baseline, roundTrip }: Options): Promise<void> {
  // This also keeps a slip of the hand from writing sound over the code.
  if (extname(out).toLowerCase() !== '.wav') throw new UserError(`${out}: the sound is WAV, so name it .wav.`);
  const played = decode(parseCode(await textOf(path), path), baseline);
  const seconds = played.at(-1)?.endSeconds;
  if (seconds === undefined) throw new UserError(`${path}: no syllables to play.`);
  if (seconds > MAX_HOURS * 3600) throw new UserError(`${path}: more than the limit of ${MAX_HOURS} hours of sound.`);
  await writeSound(played, seconds, { path: out, source: path, force });
  note(`Wrote ${counted(played.length, 'syllable')}, ${seconds.toFixed(1)} s, to ${out}.`);
  if (!roundTrip) return;

  const { roundTripOfFile } = await import('../../research/codec/round-trip.ts');
  const { roundTripTable } = await import('../report/codec-tables.ts');
  await print(roundTripTable([[path, await roundTripOfFile(played, out, baseline)]]));
}

async function textOf(path: string): Promise<string> {
  let text = '';
  for await (const chunk of readChunks(path)) {
    text += chunk.text;
    if (text.length > MAX_CHARACTERS)
      throw new UserError(`${path}: longer than the limit of ${counted(MAX_CHARACTERS, 'character')}.`);
  }
  return text;
}

async function writeSound(played: readonly PlayedSyllable[], seconds: number, out: OutFile): Promise<void> {
  const file = new Replacement(out.path);
  try {
    file.append(wavHeaderFor(Math.round(seconds * SAMPLE_RATE)));
    // Every syllable ends in silence, so the seams cannot be heard.
    for (let first = 0; first < played.length; first += SYLLABLES_AT_ONCE) {
      const notes = played.slice(first, first + SYLLABLES_AT_ONCE).flatMap((syllable) => syllable.notes);
      file.append(wavDataOf(synthesise(notes)));
    }
    await commitOut(file, out);
  } finally {
    file.discard();
  }
}
