import { groupBy } from '../../runtime/collections.ts';
import type { Spread } from './scores.ts';
import type { LayerResult, Study, Validation } from './study.ts';
import type { DropReason, Token } from './token.ts';

const MOST_NAMES = 12;

/** What `--format json` prints. */
export function studyJson(
  { corpus: { tokens }, tones, main, byDialect }: Study,
  dropped: ReadonlyMap<DropReason, number>,
): object {
  const counts = groupBy(tokens, ({ tone }) => tone);
  return {
    tokens: tokens.length,
    dropped: Object.fromEntries(dropped),
    tones: tones.map((label) => ({ label, tokens: counts.get(label)!.length })),
    ...validationJson(main),
    byDialect: byDialect && validationJson(byDialect),
  };
}

/** A table of every layer, for a terminal. */
export function studyText({ main, byDialect }: Study): string {
  return [main, byDialect].flatMap((validation) => (validation ? validationText(validation) : [])).join('\n');
}

/** What was tested, and what would make the scores mislead. */
export function factsOf({ method, corpus: { tokens }, tones, main }: Study): string[] {
  const countsBy = (nameOf: (token: Token) => string, order?: readonly string[]): string => {
    const groups = groupBy(tokens, nameOf);
    return listOf((order ?? [...groups.keys()]).map((name) => `${name} (${groups.get(name)!.length})`));
  };
  const facts = [
    `Tokens by tone: ${countsBy(({ tone }) => tone, tones)}.`,
    `By speaker: ${countsBy(({ speaker }) => speaker)}.`,
  ];
  if (method.centresVoices) facts.push("Each speaker's features are centred on their own mean, without labels.");
  if (main.by === 'recording') {
    facts.push(
      'With one speaker, the scores say nothing of other voices. If there are several, name them with --layout.',
    );
  }
  const lonely = tones.filter(
    (tone) => main.folds.filter(({ rows }) => rows.some((row) => tokens[row]!.tone === tone)).length < 2,
  );
  if (lonely.length > 0) facts.push(`Found in one fold only, and so never recognised: ${listOf(lonely)}. See --tones.`);
  return facts;
}

export function headingOf({ by, folds }: Validation): string {
  return `Cross-validation by ${by}, ${folds.length} folds`;
}

/** One odd voice can account for most of a deviation. Recordings have no short names, so their folds go by number. */
export function foldScoresOf({ by, folds, best }: Validation): string {
  const scores = folds.map(
    ({ names }, fold) => `${best.macroF1ByFold[fold]!.toFixed(1)} (${by === 'recording' ? fold + 1 : listOf(names)})`,
  );
  return scores.join(', ');
}

export function nameOf({ model, layer, network }: LayerResult): string {
  return network ? `${model}, layer ${layer}` : model;
}

export function spreadText({ mean, sd }: Spread): string {
  return `${mean.toFixed(1)} ± ${sd.toFixed(1)}`;
}

function validationJson({ by, folds, layers, best }: Validation): object {
  const round = (percent: number): number => Number(percent.toFixed(2));
  const rounded = ({ mean, sd }: Spread): Spread => ({ mean: round(mean), sd: round(sd) });
  const entryOf = ({ model, layer, accuracy, macroF1, macroF1ByFold, confusion }: LayerResult): object => ({
    model,
    layer,
    accuracy: rounded(accuracy),
    macroF1: rounded(macroF1),
    macroF1ByFold: macroF1ByFold.map(round),
    confusion,
  });
  return { foldsBy: by, folds: folds.map(({ names }) => names), best: entryOf(best), layers: layers.map(entryOf) };
}

function validationText(validation: Validation): string {
  const width = Math.max(...validation.layers.map((layer) => nameOf(layer).length));
  const line = (name: string, accuracy: string, macroF1: string): string =>
    name.padEnd(width) + accuracy.padStart(15) + macroF1.padStart(15);
  const rows = validation.layers.map(
    (layer) =>
      line(nameOf(layer), spreadText(layer.accuracy), spreadText(layer.macroF1)) +
      (layer === validation.best ? '  * best' : ''),
  );
  return [
    headingOf(validation),
    line('model', 'accuracy %', 'macro-F1 %'),
    ...rows,
    `* by fold: ${foldScoresOf(validation)}`,
    '',
  ].join('\n');
}

function listOf(names: readonly string[]): string {
  return (
    names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '')
  );
}
