import { createReadStream, createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { FRAMES_PER_SECOND } from '../../acoustic/frames.ts';
import { pitchOfRecording } from '../../acoustic/pitch/recording-pitch.ts';
import { fileError } from '../../files/file-errors.ts';
import { isStream } from '../../files/paths.ts';
import { STANDARD_INPUT } from '../../files/read.ts';
import { print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .argument('<audio>', 'a recording, or - for standard input')
    .option('--channel <number>', 'track this channel alone, counting from 0', channelNumber)
    .action(run);
}

async function run(audio: string, { channel }: { channel?: number }): Promise<void> {
  const path = isStream(audio) ? await spooled(audio) : audio;
  let frame = 0;
  for await (const part of pitchOfRecording({ path, channel })) {
    let lines = '';
    for (const hertz of part) lines += `${(frame++ / FRAMES_PER_SECOND).toFixed(2)}\t${Math.round(10 * hertz) / 10}\n`;
    await print(lines);
  }
}

/** The workers each read their own part, which a pipe does not allow. */
async function spooled(stream: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'nko-'));
  process.once('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  const path = join(folder, 'standard input');
  const source = stream === STANDARD_INPUT ? process.stdin : createReadStream(stream);
  await pipeline(source, createWriteStream(path)).catch((error: unknown) => {
    throw fileError(stream, error);
  });
  return path;
}

function channelNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
