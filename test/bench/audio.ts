import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { DATA, type Inputs } from './inputs.ts';
import { costOfNko, isInstalled, median, ms, timeOf, times } from './measure.ts';
import { elapsed, startServer } from './server.ts';

const MBOSHI = join(DATA, 'speech/mboshi');
const RATE = 16_000;
const HOUR = 3600;

/** The speech is Mboshi. Needs ffmpeg, to join its utterances into long recordings. */
export async function* audio(inputs: Inputs) {
  const hour = oneHour(inputs);
  const clips = inputs.write(
    'clips.jsonl',
    hour.rows.map((row) => JSON.stringify(row)),
  );
  const code = inputs.write('hour.fac', nko(['encode', hour.wav]).stdout);
  const row = (label: string, args: string[], seconds = HOUR) => {
    const { time, memory } = costOfNko(args);
    return { time, cells: [label, ms(time), times((1000 * seconds) / time), memory] };
  };

  yield ['One hour of speech', 'Time', 'Times real time', 'Peak memory'];
  const pitch = row('`pitch`', ['pitch', hour.wav]);
  yield pitch.cells;
  if (isInstalled('praat')) {
    const script = inputs.write('pitch.praat', [
      `Read from file: "${hour.wav}"`,
      'To Pitch (ac): 0.01, 75, 15, "no", 0.03, 0.45, 0.01, 0.35, 0.14, 600',
    ]);
    const time = timeOf('praat', ['--run', script], 1);
    yield [`Praat's To Pitch (ac), ${times(time / pitch.time)} as long`, ms(time), times((1000 * HOUR) / time), ''];
  }
  yield row('`resolve`, subtitles of a WAV', ['resolve', hour.subtitles]).cells;
  yield row('`resolve`, plain text without times', ['resolve', hour.text]).cells;
  yield row('`resolve`, a manifest of Opus clips', ['resolve', clips]).cells;
  yield row('`align`, subtitles of a WAV', ['align', hour.subtitles]).cells;
  yield row('`encode`', ['encode', hour.wav]).cells;
  const sound = join(inputs.root, 'synthesis.wav');
  const synthesis = costOfNko(['synth', code, '--out', sound]);
  yield [
    '`synth` of that code',
    ms(synthesis.time),
    times((1000 * durationOf(sound)) / synthesis.time),
    synthesis.memory,
  ];
  yield ['Code action "Resolve tone from audio", warm', ms(await codeAction(hour.subtitles)), '', ''];

  const tenHours = join(inputs.root, 'ten.wav');
  ffmpeg(['-stream_loop', '9', '-i', hour.wav, '-c', 'copy', tenHours]);
  const cues = Array.from({ length: 10 }, (_, at) =>
    hour.cues.map((cue) => ({ ...cue, start: cue.start + at * HOUR })),
  );
  yield row('Ten hours: `pitch`', ['pitch', tenHours], 10 * HOUR).cells;
  yield row(
    'Ten hours: `resolve`, subtitles',
    ['resolve', inputs.write('ten.vtt', subtitlesOf(cues.flat()))],
    10 * HOUR,
  ).cells;
}

function oneHour(inputs: Inputs) {
  const rows = [];
  const cues = [];
  let start = 0;
  for (const line of readFileSync(join(MBOSHI, 'kouarata.jsonl'), 'utf8').trim().split('\n')) {
    const { audio_filepath: path, duration, text } = JSON.parse(line);
    if (start + duration > HOUR) break;
    rows.push({ audio_filepath: join(MBOSHI, path), text: stripTones(text) });
    cues.push({ start, duration, text: stripTones(text) });
    start += duration;
  }
  const list = rows.flatMap((row, at) => [`file '${row.audio_filepath}'`, `duration ${cues[at].duration}`]);
  const wav = join(inputs.root, 'hour.wav');
  const onTime = `aresample=${RATE}:async=1:min_hard_comp=0.005:first_pts=0,apad`;
  ffmpeg(['-f', 'concat', '-safe', '0', '-i', inputs.write('clips.list', list), '-af', onTime, '-t', `${HOUR}`, wav]);
  const text = inputs.write(
    'hour.txt',
    cues.map((cue) => cue.text),
  );
  return { rows, cues, wav, text, subtitles: inputs.write('hour.vtt', subtitlesOf(cues)) };
}

function subtitlesOf(cues) {
  const clock = (seconds: number) => new Date(seconds * 1000).toISOString().slice(11, 23);
  return [
    'WEBVTT',
    ...cues.map(({ start, duration, text }) => `\n${clock(start)} --> ${clock(start + duration)}\n${text}`),
  ];
}

/** The median over cues all along the recording, after one that warms the server up. */
async function codeAction(path: string) {
  const server = await startServer(path);
  await Promise.all([server.settled(), server.open(readFileSync(path, 'utf8'))]);
  const rounds = [];
  for (let cue = 0; cue < 1000; cue += 90) {
    const line = 3 * cue + 3;
    const target = { uri: server.uri, range: { start: { line, character: 0 }, end: { line, character: 999 } } };
    const params = { command: COMMANDS.resolve, arguments: [target] };
    rounds.push(await elapsed(() => server.request('workspace/executeCommand', params)));
  }
  server.stop();
  return median(rounds.slice(1));
}

const ffmpeg = (args: string[]) => execFileSync('ffmpeg', ['-loglevel', 'error', ...args]);

const durationOf = (path: string) =>
  Number(execFileSync('ffprobe', ['-loglevel', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0', path]));
