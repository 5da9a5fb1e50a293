import { t } from '@vscode/l10n';
import { CONSONANTS, DAGBASINNA } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { unitsOfWordsWith, wordShownAt, type PlacedUnit } from './surroundings.ts';

const CLUE = new RegExp(`${DAGBASINNA}(?:(?<![${CONSONANTS}].)|(?![${CONSONANTS}]))`, 'g');

export const misplacedDagbasinna: StructuralRule = {
  id: 'misplaced-dagbasinna',
  severity: 'info',
  description: 'The dagbasinna says that no vowel is hidden between two consonants, so it has no use anywhere else.',
  example: { wrong: '\u07D3\u07CA\u07D1\u07DF\u07CF', right: '\u07D3\u07CA\u07DF\u07CF' },
  hasSafeFix: false,
  needsFinishedWord: true,
  find: (text) =>
    unitsOfWordsWith(CLUE, text)
      .filter(hasMisplacedDagbasinna)
      .map((unit) => {
        const sign = unit.closer!;
        const message = t('In “{word}” the {sign} does not stand between two consonants.', {
          word: wordShownAt(text, sign.start),
          sign: describeCharacter(DAGBASINNA),
        });
        return hit(text, sign, message, [replace(sign, '')]);
      }),
};

function hasMisplacedDagbasinna({ kind, closer, next }: PlacedUnit): boolean {
  return kind === 'stray_dagbasinna' || (kind === 'vowelless' && closer !== undefined && !next?.onsets.length);
}
