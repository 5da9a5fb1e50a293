import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coalesced } from '../../client/webview/state/ask.ts';
import { inOrderOf } from '../../client/webview/state/cards.ts';
import { commandOf, mayRepeat } from '../../client/webview/state/keys.ts';
import { pitchCurveOf } from '../../client/webview/state/pitch-curve.ts';
import { wordBeside } from '../../client/webview/state/places.ts';
import { mostDoubtfulFirst, queuedBeside } from '../../client/webview/state/queue.ts';
import { soundShares } from '../../client/webview/state/sound.ts';
import { spliceBetween, spliced } from '../../server/src/lsp/panel/splice.ts';

describe('keys', () => {
  test.each([
    ['a digit', { key: '2', code: 'Digit2' }, 2],
    ['a digit on a French keyboard', { key: 'é', code: 'Digit2' }, 2],
    ['the same with Shift', { key: '2', code: 'Digit2', shiftKey: true }, 2],
    ["an N'Ko digit", { key: '\u07C2', code: 'Digit2' }, 2],
    ['the keypad', { key: '2', code: 'Numpad2' }, 2],
    ['the keypad without Num Lock', { key: 'ArrowDown', code: 'Numpad2' }, 'nextQueued'],
    ["the editor's Ctrl+2", { key: '2', code: 'Digit2', ctrlKey: true }, undefined],
    ['undo on a French keyboard', { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
    ["undo under an N'Ko layout", { key: '\u07E2', code: 'KeyZ', ctrlKey: true }, 'undo'],
    ['redo on a Mac', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
    ['a letter with Caps Lock', { key: 'H', code: 'KeyH' }, 'hearNext'],
    ['Left, the way the text runs', { key: 'ArrowLeft', code: 'ArrowLeft' }, 'nextWord'],
    ['Shift+Enter', { key: 'Enter', code: 'Enter', shiftKey: true }, 'acceptSegment'],
    ['a question mark', { key: '?', code: 'KeyM', shiftKey: true }, 'help'],
    ['Tab', { key: 'Tab', code: 'Tab' }, undefined],
    ['F1', { key: 'F1', code: 'F1' }, undefined],
  ])('%s', (_, press, command) => {
    expect(commandOf(press)).toBe(command);
  });

  test('that are held down move, and never decide', () => {
    expect(['nextWord', 'previousQueued', 'accept', 'acceptSegment', 1].map(mayRepeat)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });
});

describe('the queue', () => {
  const queue = [
    { row: 0, index: 1, state: 'flagged', doubt: 0.9 },
    { row: 2, index: 0, state: 'uncertain', doubt: 0.4 },
    { row: 2, index: 3, state: 'boundary', doubt: 0.1 },
    { row: 5, index: 0, state: 'invalid', doubt: 1 },
  ];

  test('puts what is wrong first, then what the text cannot tell', () => {
    expect(mostDoubtfulFirst(queue).map(({ state }) => state)).toEqual(['invalid', 'uncertain', 'flagged', 'boundary']);
  });

  test('goes round at its ends', () => {
    expect(queuedBeside(queue, queue[3], 1, true)).toBe(queue[0]);
    expect(queuedBeside(queue, queue[0], -1, true)).toBe(queue[3]);
    expect(queuedBeside([], queue[0], 1, true)).toBeUndefined();
  });

  test('is joined at the nearest word in reading order, and otherwise at its head', () => {
    const between = { row: 2, index: 1 };
    expect([1, -1].map((direction) => queuedBeside(queue, between, direction, true))).toEqual([queue[2], queue[1]]);
    expect(queuedBeside(queue, between, 1, false)).toBe(queue[0]);
  });
});

test('moving by words crosses rows, skips those without a word, and stops at the ends', () => {
  const rows = ['ߊ ߓߊ', '\u07C1\u07C2', 'ߞߊ'].map((text) => ({ text }));
  expect(wordBeside(rows, { row: 0, index: 1 }, 1)).toEqual({ row: 2, index: 0 });
  expect(wordBeside(rows, { row: 2, index: 0 }, -1)).toEqual({ row: 0, index: 1 });
  expect(wordBeside(rows, { row: 2, index: 0 }, 1)).toBeUndefined();
});

test('fresh figures leave every spelling on its digit', () => {
  const options = (...pairs) => pairs.map(([text, probability]) => ({ text, probability }));
  const refreshed = inOrderOf(options(['a', 0.5], ['b', 0.1], ['c', 0.4]), options(['c', 0.7], ['d', 0.2], ['a', 0.1]));
  expect(refreshed).toEqual(options(['a', 0.1], ['b', 0], ['c', 0.7], ['d', 0.2]));
});

test('a splice turns any list into any other, and one changed row travels alone', () => {
  const lists = fc.array(fc.constantFrom('a', 'b', 'c'));
  fc.assert(
    fc.property(lists, lists, (before, after) => {
      expect(spliced(before, spliceBetween(before, after, after))).toEqual(after);
    }),
  );
  expect(spliceBetween([...'abcd'], [...'abxd'], [...'abxd'])).toEqual({ head: 2, tail: 1, items: ['x'] });
});

test('calls that come during a fetch share the next one, even if that fetch fails', async () => {
  const runs = [];
  const fetch = coalesced(() => new Promise((resolve, reject) => runs.push({ resolve, reject })));
  const first = fetch();
  await expect.poll(() => runs.length).toBe(1);
  const later = [fetch(), fetch()];
  runs[0].reject(new Error('lost'));
  await expect(first).rejects.toThrow('lost');
  await expect.poll(() => runs.length).toBe(2);
  runs[1].resolve();
  await Promise.all(later);
  expect(runs).toHaveLength(2);
});

test('the pitch curve is drawn about the baseline, and broken where there is no voice or a jump', () => {
  const { path, baselineY } = pitchCurveOf([100, 100, 0, 112.25, 112.25, 84], 100);
  expect(path).toMatch(/^M0 [\d.]+L1 [\d.]+M3 [\d.]+L4 [\d.]+M5 [\d.]+$/);
  const [level, , high, , low] = Array.from(path.matchAll(/ ([\d.]+)/g), ([, y]) => Number(y));
  expect([level === baselineY, high < level, low > level]).toEqual([true, true, true]);
  expect(pitchCurveOf([0, 0], undefined).path).toBe('');
});

test('the sound is shared among the spellings on offer that it has weighed', () => {
  const spellings = Object.entries({ a: 0.375, b: 0.5, c: 0.125 }).map(([text, probability]) => ({
    text,
    probability,
  }));
  expect(soundShares({ spellings }, [{ text: 'c' }, { text: 'a' }, { text: 'd' }])).toEqual([0.25, 0.75, undefined]);
});
