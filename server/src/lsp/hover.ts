import { t } from '@vscode/l10n';
import { MarkupKind, type ServerCapabilities } from 'vscode-languageserver';
import type { GateState, Trajectory } from '../resolution/gate.ts';
import { formatProbability } from '../runtime/probability.ts';
import { withoutAccents } from '../script/latin.ts';
import { describableWordAt, describeWord, type Candidate, type WordDescription } from '../service/typing/describe.ts';
import { hearWord, soundParts, type Heard } from './audio/hover.ts';
import { render, type Block } from './markup.ts';
import type { Session } from './session.ts';

export function serveHover(session: Session): ServerCapabilities {
  const kind = session.client.textDocument?.hover?.contentFormat?.[0] ?? MarkupKind.Markdown;
  session.connection.onHover(({ textDocument, position }) =>
    session.answer(textDocument.uri, async (snapshot) => {
      const { document, signal } = snapshot;
      const word = describableWordAt(document, snapshot.offsetAt(position));
      if (!word) return null;
      const heard = await hearWord(session, snapshot, word);
      const lenience = { signal, onFailure: session.notices.failOnce };
      const description = await describeWord(document, word, lenience, heard.word?.spellings);
      const blocks = blocksOf(description, heard, !!session.options.isOwnClient);
      return {
        contents: { kind, value: render(blocks, kind) },
        range: snapshot.rangeOf(word.segment.source.rangeOf(word)),
      };
    }),
  );
  return { hoverProvider: true };
}

/** An editor shows only the top of a long hover, so what helps to choose comes first. */
function blocksOf(description: WordDescription, heard: Heard, showsImages: boolean): Block[] {
  const { written, syllables, verdict, standing } = description;
  // The lack of marks on a bare word says nothing, so it is not read out as high tones.
  const isBare = standing === 'bare';
  const readingOf = (latin: string): string => (isBare ? withoutAccents(latin) : latin);
  const { figure, notes } = soundParts(
    heard,
    syllables.map(({ latin }) => readingOf(latin)),
    showsImages,
  );
  return [
    { heading: `${written.text} · ${readingOf(written.latin)}`, figure },
    spellingsTable(description, heard),
    ...notes.map((paragraph) => ({ paragraph })),
    {
      header: [t('Syllable'), t('Reading'), t('Tone'), t('Written with')],
      rows: syllables.map(({ text, latin, tone, mark }) => [text, latin, tone, mark]),
    },
    ...syllables.flatMap(({ notes }) => notes.map((paragraph) => ({ paragraph }))),
    ...(standing ? [{ paragraph: STANDINGS[standing]() }] : []),
    ...(verdict ? [{ paragraph: STATES[verdict.state]() }, { paragraph: valuesOf(verdict.trajectory) }] : []),
  ];
}

function spellingsTable({ spellings, verdict, standing }: WordDescription, heard: Heard): Block {
  const fused = heard.word?.spellings ?? [];
  const bySound = (text: string, key: 'soundProbability' | 'probability'): string => {
    const spelling = fused.find((spelling) => spelling.text === text);
    return spelling ? formatProbability(spelling[key]) : '';
  };
  const columns: [string, (candidate: Candidate) => string][] = [
    [t('Spelling'), ({ text }) => text],
    [t('Reading'), ({ latin, isWritten }) => (isWritten && standing !== 'bare' ? `${latin} ✓` : latin)],
    [t('Tones'), ({ pattern }) => pattern],
    [verdict ? t('Text') : t('Word list'), ({ probability }) => formatProbability(probability)],
    [t('Sound'), ({ text }) => bySound(text, 'soundProbability')],
    [t('Both'), ({ text }) => bySound(text, 'probability')],
    [t('Meaning'), ({ gloss }) => gloss ?? ''],
  ];
  const filled = columns.filter(([, cellOf]) => spellings.some(cellOf));
  return {
    header: filled.map(([name]) => name),
    rows: spellings.map((candidate) => filled.map(([, cellOf]) => cellOf(candidate))),
  };
}

const STANDINGS: Readonly<Record<NonNullable<WordDescription['standing']>, () => string>> = {
  pending: () => t('These tones are a guess that awaits review.'),
  confirmed: () => t('A person has confirmed these tones.'),
  bare: () => t('This word has not been given its tones yet.'),
};

const STATES: Readonly<Record<GateState, () => string>> = {
  stable: () => t('Gate: stable. The context leaves next to no doubt about the likeliest spelling.'),
  boundary: () => t('Gate: boundary. One spelling is likely, but another is possible.'),
  uncertain: () => t('Gate: uncertain. The text alone cannot tell.'),
  novelty: () => t('Gate: novelty. The model has not met this word, or the sound does not fit it.'),
};

function valuesOf(trajectory: Trajectory): string {
  const names: Record<keyof Trajectory, string> = {
    commitment: t('commitment'),
    uncertainty: t('uncertainty'),
    transitionPressure: t('transition pressure'),
    recoveryMargin: t('recovery margin'),
    phaseStiffness: t('phase stiffness'),
    novelty: t('novelty'),
    stability: t('stability'),
  };
  const keys = Object.keys(names) as (keyof Trajectory)[];
  return keys.map((key) => `${names[key]} ${trajectory[key].toFixed(2)}`).join(' · ');
}
