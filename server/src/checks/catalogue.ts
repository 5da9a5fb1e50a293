import { pathToFileURL } from 'node:url';
import type { RuleInfo } from '../rules/rule.ts';
import { STRUCTURAL_RULES } from '../rules/structural.ts';
import { packageFile } from '../runtime/package-file.ts';
import { contradictedTone } from './contradicted-tone.ts';
import { unknownWord } from './unknown-word.ts';
import { unlikelyTone } from './unlikely-tone.ts';
import { unreviewedTone } from './unreviewed-tone.ts';
import { untonedText } from './untoned-text.ts';

/** The structural rules, which see one text, and those that also need a model or the rest of the file. */
export const ALL_RULES: readonly RuleInfo[] = [
  ...STRUCTURAL_RULES,
  unlikelyTone,
  contradictedTone,
  unknownWord,
  untonedText,
  unreviewedTone,
];

/** Generated from this list, and shipped with the package so that it reads offline. */
export const RULE_REFERENCE = 'docs/rules.md';

export function ruleReferenceUrl(id: string): string {
  return `${pathToFileURL(packageFile(RULE_REFERENCE)).href}#${id}`;
}
