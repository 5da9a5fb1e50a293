// Writes the word tables of a model folder.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readingsTable } from '../../../server/src/prior/lexicon/readings.ts';
import { countSpellings } from '../../../server/src/prior/lexicon/spelling-counts.ts';
import { spellingsTable } from '../../../server/src/prior/lexicon/spellings.ts';
import { StringTable } from '../../../server/src/prior/lexicon/string-table.ts';
import { TABLE_FILES } from '../../../server/src/prior/model-files.ts';
import { getOrAdd } from '../../../server/src/runtime/collections.ts';
import { findStructural, STRUCTURAL_RULES } from '../../../server/src/rules/structural.ts';
import { canonical, splitWords } from '../../../server/src/script/words.ts';
import { companionsOf, readLines, type Line } from './corpus.ts';
import recipe from './recipe.json' with { type: 'json' };

const MOST_SENSES = 5;

export function writeTables(lines: readonly Line[], folder: string): void {
  const counts = countSpellings(lines);
  writeFileSync(join(folder, TABLE_FILES.readings), readingsTable(counts, 'manding').bytes);
  // These are offered to writers, so the corpus's own typing slips stay out.
  const serious = STRUCTURAL_RULES.filter(({ severity }) => severity === 'error' || severity === 'warning');
  const findings = findStructural([...counts.keys()], new Set(serious.map((rule) => rule.id)));
  const wellFormed = new Map([...counts].filter((_, index) => findings[index]!.length === 0));
  writeFileSync(join(folder, TABLE_FILES.spellings), spellingsTable(wellFormed).bytes);
}

export function writeGlosses(corpusFolder: string, folder: string): void {
  const senses = new Map<string, Set<string>>();
  for (const file of Object.keys(recipe.glosses)) {
    const glosses = companionsOf(corpusFolder, file, recipe.glosses);
    const headwords = glosses.length > 0 ? readLines(join(corpusFolder, file)) : [];
    headwords.forEach((text, number) => {
      const [word, ...more] = splitWords(text);
      const gloss = glosses[number]?.trim();
      if (word && more.length === 0 && gloss) getOrAdd(senses, canonical(word.text), () => new Set()).add(gloss);
    });
  }
  const glosses = new Map([...senses].map(([word, all]) => [word, [...all].slice(0, MOST_SENSES).join('; ')]));
  writeFileSync(join(folder, TABLE_FILES.glosses), StringTable.of(glosses).bytes);
}
