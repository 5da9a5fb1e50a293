import { InvalidArgumentError, type Command } from 'commander';
import { FRAMES_PER_SECOND } from '../../acoustic/frames.ts';
import { pitchOfRecording } from '../../acoustic/pitch/recording-pitch.ts';
import { print } from '../terminal.ts';

export function define(command: Command): void {
  command
    .argument('<audio>', 'a recording')
    .option('--channel <number>', 'track this channel alone, counting from 0', channelNumber)
    .action(run);
}

async function run(path: string, { channel }: { channel?: number }): Promise<void> {
  let frame = 0;
  for await (const part of pitchOfRecording({ path, channel })) {
    let lines = '';
    for (const hertz of part) lines += `${(frame++ / FRAMES_PER_SECOND).toFixed(2)}\t${Math.round(10 * hertz) / 10}\n`;
    await print(lines);
  }
}

function channelNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}
