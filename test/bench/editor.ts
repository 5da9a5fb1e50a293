import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { SENTENCES } from '../support/sentences.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';
import type { Inputs } from './inputs.ts';
import { median, ms } from './measure.ts';
import { elapsed, startServer } from './server.ts';

const REPEATS = 21;
const EDITS = 10_000;
const MILLISECONDS_BETWEEN_KEYS = 60;

/** Typing happens in this sentence, at a word whose only right mark is the short high one. */
const SENTENCE = SENTENCES[1];
const MARK = SENTENCE.indexOf('ߦߋ߫') + 2;

export async function* editor(inputs: Inputs) {
  const [small, large] = [await session(inputs, 30), await session(inputs, 6000)];
  yield ['Through `nko lsp --stdio`', '30 lines', '6,000 lines (1.8 MB)'];
  for (const name of Object.keys(small)) yield [name, small[name], large[name]];
}

/** The files in which the most could go wrong with a keystroke. */
export async function* typing(inputs: Inputs) {
  const linesOf = (change: (line: string) => string) => inputs.draft.slice(0, 6000).map(change).with(3000, SENTENCE);
  const restored = inputs.write('typing/restored.txt', linesOf(stripTones));
  nko(['restore', '--write', restored]);
  const paths = {
    'text, just restored': restored,
    'text, in one line': inputs.write('typing/line.txt', linesOf(String).join(' ')),
  };
  for (const name of ['webvtt', 'textgrid', 'elan', 'kaldi', 'json']) {
    const { fileName, write } = TRANSCRIPTS[name];
    paths[name] = inputs.write(`typing/${fileName}`, write(linesOf(String)));
  }
  yield ['6,000 sentences as', 'Keystroke to structural problem', 'Completion', 'Memory'];
  for (const [name, path] of Object.entries(paths)) yield [name, ...(await typeInto(path))];
}

/** Types a new word in the middle of the text for each round, and then its tone mark a second time. */
async function typeInto(path: string) {
  const text = readFileSync(path, 'utf8');
  const server = await startServer(path);
  await Promise.all([server.settled(), server.open(text)]);
  const above = text.slice(0, text.indexOf(SENTENCE) + SENTENCE.indexOf(' ')).split('\n');
  const line = above.length - 1;
  let character = above[line].length;
  const type = (keys: string) => {
    const caret = character;
    character += keys.length;
    return server.replace(line, [caret, caret], keys);
  };
  const isFlagged = (all) =>
    all.some(
      ({ code, range }) => code === 'duplicate-mark' && range.end.line === line && range.end.character === character,
    );

  // A pause brings in all the problems around the caret, which each keystroke must then send again.
  await Promise.all([type(' ߊ'), server.settled()]);
  const [keystrokes, completions] = [[], []];
  for (let round = 0; round < REPEATS; round++) {
    await type(' ߦߋ߫');
    await sleep(MILLISECONDS_BETWEEN_KEYS);
    keystrokes.push(await elapsed(() => Promise.all([type('\u07EB'), server.diagnostics(isFlagged)])));
    completions.push(await elapsed(() => server.request('textDocument/completion', { position: { line, character } })));
    await sleep(MILLISECONDS_BETWEEN_KEYS);
  }
  const memory = server.memory();
  server.stop();
  return [ms(median(keystrokes)), ms(median(completions)), memory];
}

async function session(inputs: Inputs, lineCount: number) {
  const line = lineCount / 2;
  const text = inputs.draft.slice(0, lineCount).with(line, SENTENCE).join('\n');
  const server = await startServer(inputs.write(`editor-${lineCount}.nko`, text));
  const has = (code: string) => (all) => all.some((one) => one.code === code && one.range.start.line === line);
  const position = { line, character: MARK };
  const range = { start: position, end: position };
  let variant = 0;

  /** Each round starts from a line that the server has not seen, so that its cache cannot answer. */
  const medianOf = async (action) => {
    const rounds = [];
    for (let round = 0; round < REPEATS; round++) {
      await server.replace(line, [0, 999], `${SENTENCE} ${++variant}`);
      await sleep(MILLISECONDS_BETWEEN_KEYS);
      rounds.push(await elapsed(action));
    }
    return ms(median(rounds));
  };

  const settled = elapsed(server.settled);
  const results = {
    'Open, to first problems': ms(
      await elapsed(() => Promise.all([server.diagnostics((all) => all.length > 0), server.open(text)])),
    ),
    'Open, to all judged in context': ms(await settled),
    'Keystroke to structural problem': await medianOf(() =>
      Promise.all([server.replace(line, [MARK, MARK], '\u07EB'), server.diagnostics(has('duplicate-mark'))]),
    ),
    'Finished word to context problem': await medianOf(() =>
      Promise.all([server.replace(line, [MARK, MARK + 2], '\u07EC '), server.diagnostics(has('unlikely-tone'))]),
    ),
    Hover: await medianOf(() => server.request('textDocument/hover', { position })),
    Completion: await medianOf(() => server.request('textDocument/completion', { position })),
    'Code actions': await medianOf(() =>
      server.request('textDocument/codeAction', { range, context: { diagnostics: [] } }),
    ),
    Memory: server.memory(),
  };
  for (let edit = 0; edit < EDITS; edit++) {
    await Promise.all([server.replace(line, [0, 999], `${SENTENCE}\u07EB ${++variant}`), server.diagnostics()]);
  }
  results[`Memory after ${EDITS.toLocaleString('en')} edits`] = server.memory();
  server.stop();
  return results;
}
