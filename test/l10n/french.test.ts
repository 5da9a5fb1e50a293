import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { translationCalls } from '../support/messages.ts';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const calls = translationCalls();

test('every message is a literal, and is translated when it is needed, not at import', () => {
  expect(calls.filter(({ message, isAtImport }) => message === undefined || isAtImport)).toEqual([]);
});

test('the manifest uses just the texts of package.nls.json', () => {
  const used = readFileSync('package.json', 'utf8').match(/(?<="%)[\w.]+(?=%")/g);
  expect(new Set(used)).toEqual(new Set(Object.keys(read('package.nls.json'))));
});

describe.each([
  ['l10n/bundle.l10n.fr.json', Object.fromEntries(calls.map(({ message }) => [message, message]))],
  ['package.nls.fr.json', read('package.nls.json')],
])('%s', (path, english) => {
  const french = read(path);

  test('lacks no text, and has none to spare', () => {
    const missing = Object.keys(english).filter((key) => !french[key]);
    const unused = Object.keys(french).filter((key) => !(key in english));
    expect({ missing, unused }).toEqual({ missing: [], unused: [] });
  });

  test('keeps the placeholders, code and links', () => {
    const fixedParts = (text) => text.match(/\{\w+\}|`[^`]+`|\(command:[^)]+\)/g)?.sort();
    for (const key of Object.keys(french).filter((key) => key in english)) {
      expect(fixedParts(french[key]), key).toEqual(fixedParts(english[key]));
    }
  });

  test('has French apostrophes and no-break spaces', () => {
    expect(Object.values(french).filter((text) => /'(?!Ko)| [:;!?»]|« /.test(text))).toEqual([]);
  });
});
