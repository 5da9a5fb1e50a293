import { t } from '@vscode/l10n';
import { MarkupKind, type ServerCapabilities } from 'vscode-languageserver';
import { percent } from '../checks/phrases.ts';
import type { GateState, Trajectory } from '../resolution/gate.ts';
import { describeWord, type WordDescription } from '../service/describe.ts';
import { render, type Block } from './markup.ts';
import type { Session } from './session.ts';

export function serveHover(session: Session): ServerCapabilities {
  const kind = session.client.textDocument?.hover?.contentFormat?.[0] ?? MarkupKind.Markdown;
  session.connection.onHover(({ textDocument, position }) =>
    session.answer(textDocument.uri, async (snapshot) => {
      const { document, signal } = snapshot;
      const word = document.wordAt(snapshot.offsetAt(position));
      if (!word) return null;
      const description = await describeWord(document, word, { signal, onFailure: session.notices.failOnce });
      const range = snapshot.rangeOf(word.segment.source.rangeOf(word));
      return { contents: { kind, value: render(blocksOf(description), kind) }, range };
    }),
  );
  return { hoverProvider: true };
}

function blocksOf({ written, syllables, spellings, verdict, standing }: WordDescription): Block[] {
  const hasGlosses = spellings.some(({ gloss }) => gloss);
  return [
    { heading: `${written.text} · ${written.latin}` },
    ...(written.gloss ? [{ paragraph: written.gloss }] : []),
    {
      header: [t('Syllable'), t('Reading'), t('Tone'), t('Written with')],
      rows: syllables.map(({ text, latin, tone, mark }) => [text, latin, tone, mark]),
    },
    ...syllables.flatMap(({ notes }) => notes.map((paragraph) => ({ paragraph }))),
    {
      header: [
        t('Spelling'),
        t('Reading'),
        t('Tones'),
        verdict ? t('Here') : t('In general'),
        ...(hasGlosses ? [t('Meaning')] : []),
      ],
      rows: spellings.map(({ text, latin, pattern, probability, gloss, isWritten }) => [
        text,
        latin + (isWritten ? ' ✓' : ''),
        pattern,
        percent(probability),
        ...(hasGlosses ? [gloss ?? ''] : []),
      ]),
    },
    ...(standing ? [{ paragraph: STANDINGS[standing]() }] : []),
    ...(verdict ? [{ paragraph: STATES[verdict.state]() }, { paragraph: valuesOf(verdict.trajectory) }] : []),
  ];
}

const STANDINGS: Readonly<Record<NonNullable<WordDescription['standing']>, () => string>> = {
  pending: () => t('These tones are a guess that awaits review.'),
  confirmed: () => t('A person has confirmed these tones.'),
  bare: () => t('This word has not been given its tones yet.'),
};

const STATES: Readonly<Record<GateState, () => string>> = {
  stable: () => t('Gate: stable. The context leaves next to no doubt.'),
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
