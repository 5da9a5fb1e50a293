import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import { ALL_RULES, RULE_REFERENCE } from '../server/src/checks/catalogue.ts';
import type { RuleInfo } from '../server/src/rules/rule.ts';
import * as nko from '../server/src/script/inventory.ts';
import { parseUnits, type Unit } from '../server/src/script/parser.ts';
import { settingsSchema } from '../server/src/settings/schema.ts';

/** The content of each generated file, by its path. */
export async function generatedFiles(): Promise<[path: string, content: string][]> {
  const schema = { ...toJsonSchema(settingsSchema), allowComments: true, allowTrailingCommas: true };
  const files: [string, string][] = [
    [RULE_REFERENCE, ruleReference()],
    ['schemas/nko.schema.json', JSON.stringify(schema, null, 2)],
    ['server/src/script/common-pieces.json', JSON.stringify(commonPieces())],
  ];
  return Promise.all(
    files.map(async ([path, content]) => [
      path,
      await format(content, { ...(await resolveConfig(path)), filepath: path }),
    ]),
  );
}

/** What the grammar makes of the shapes of ordinary syllables. */
function commonPieces(): Record<string, Unit[]> {
  const consonant = nko.CONSONANTS.charAt(0);
  const vowel = nko.VOWELS.charAt(0);
  const onsets = ['', consonant, consonant + consonant, consonant + nko.SHORT_RISING];
  const nuclei = [vowel, vowel + nko.NASAL_MARK].flatMap((nucleus) => [nucleus, nucleus + nko.SHORT_LOW]);
  const ends = ['', ...nuclei, nko.HIGH_APOSTROPHE, nko.DAGBASINNA];
  const shapes = onsets.flatMap((onset) => ends.map((end) => onset + end)).filter((shape) => shape !== '');
  return Object.fromEntries(shapes.map((shape) => [shape, parseUnits(shape)]));
}

function ruleReference(): string {
  return [
    '<!-- Made by `npm run generate` from the rules themselves. -->',
    '# Rules',
    'Change a severity, or turn a rule off, under `rules` in the [settings](settings.md). A safe fix cannot change meaning, and is the only kind that `nko check --fix` and "Fix all" apply. Code points are in stored order.',
    [
      '| Rule | Default severity | Safe fix |',
      '|---|---|---|',
      ...ALL_RULES.map(
        ({ id, severity, hasSafeFix }) => `| [${id}](#${id}) | ${severity} | ${hasSafeFix ? 'yes' : ''} |`,
      ),
    ].join('\n'),
    ...ALL_RULES.flatMap(section),
  ].join('\n\n');
}

function section({ id, description, example }: RuleInfo): string[] {
  const text = [`## ${id}`, description];
  if (!example) return text;
  const rows = ['| | Text | Code points |', '|---|---|---|', row('Wrong', example.wrong), row('Right', example.right)];
  return [...text, rows.join('\n')];
}

function row(label: string, text: string): string {
  const codePoints = Array.from(text, (character) =>
    character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0'),
  );
  // A direction override would turn the rest of the page around.
  return `| ${label} | ${text.replace(/\p{Cf}/gu, '')} | \`${codePoints.join(' ')}\` |`;
}
