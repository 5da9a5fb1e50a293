import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toLatin, withoutAccents } from '../../server/src/script/latin.ts';
import { jumbledText } from '../support/grammar.ts';
import { hex } from '../support/nko.ts';

test.each([
  ['ߛߊ߲', 'sán`'],
  ['ߛߊ߲߬', 'sàn'],
  ['ߛߊ߲߭', 'sǎn`'],
  ['ߓߊ߯ߙߊ߫', 'báará'],
  ['ߕߐ߮', 'tɔ́ɔ`'],
  ['ߡߐ߰', 'mɔ̀ɔ'],
  ['ߛߓߊ߬', 'sàbà'],
  ['ߌ ߒ', 'í ń'],
  ['ߞߵߊ߬ ߓߴߛߋ߫', 'k‘à b’sé'],
  ['ߓߑߙߊ߲ߘߏ߫', 'brándó'],
  ['ߘߊߝ߭ߌߘ', 'dávíd'],
  ['߁߉߲ ߇ ߞ߽߸ ߊ߬ ߺ ߓߺߊ߫؟', '19nan 7 k., à - bá?'],
  ['café 😀', 'café 😀'],
  [hex('07D3 07CA 07EB 07EB 0020 07EC'), 'bá[U+07EB] [U+07EC]'],
])('%s reads %s', (text, reading) => {
  expect(toLatin(text)).toBe(reading);
});

test('untoned text reads without accents', () => {
  expect(withoutAccents(toLatin('ߓߟߏ ߞߊ߲'))).toBe('bolo kan');
});

test("no letter, digit or mark of N'Ko is left unread", () => {
  fc.assert(fc.property(jumbledText, (text) => !/[\u07C0-\u07F5\u07F8-\u07FA\u07FD]/.test(toLatin(text))));
});
