import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { FRAMES_PER_SECOND } from '../../acoustic/frames.ts';
import { pitchOfRecording } from '../../acoustic/pitch/recording-pitch.ts';
import { STANDARD_INPUT } from '../../files/read.ts';
import { print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .argument('<audio>', 'a recording, or - for standard input')
    .option('--channel <number>', 'track this channel alone, counting from 0', channelNumber)
    .action(run);
}

async function run(audio: string, { channel }: { channel?: number }): Promise<void> {
  const path = audio === STANDARD_INPUT ? await spooledInput() : audio;
  let frame = 0;
  for await (const part of pitchOfRecording({ path, channel })) {
    let lines = '';
    for (const hertz of part) lines += `${(frame++ / FRAMES_PER_SECOND).toFixed(2)}\t${Math.round(10 * hertz) / 10}\n`;
    await print(lines);
  }
}

/** The workers each read their own part, which a pipe does not allow. */
async function spooledInput(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'nko-'));
  process.once('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  const path = join(folder, 'standard input');
  await pipeline(process.stdin, createWriteStream(path));
  return path;
}

function channelNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
