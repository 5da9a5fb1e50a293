import { useSignal } from '@preact/signals';
import { t } from '@vscode/l10n';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatProbability } from '../../../server/src/runtime/probability.ts';
import type { Position } from '../../../server/src/script/line-index.ts';
import type { ToneClass } from '../../../server/src/script/tones.ts';
import type { FileFigures, Overview, RuleFigures } from '../../../server/src/service/reviewing/overview.ts';
import type { Ask } from '../state/ask.ts';
import type { Corpus } from '../state/corpus.ts';
import { Meter } from './parts.tsx';

/** A corpus may have a file for each sentence. */
const PAGE_ROWS = 50;

const TONE_NAMES: Readonly<Record<ToneClass, () => string>> = {
  unmarked: () => t('Unmarked, which is high'),
  high: () => t('High'),
  low: () => t('Low'),
  rising: () => t('Rising'),
  falling: () => t('Falling'),
};

const SEVERITY_NAMES: Readonly<Record<RuleFigures['severity'], () => string>> = {
  error: () => t('error'),
  warning: () => t('warning'),
  info: () => t('info'),
  hint: () => t('hint'),
};

/** Makes the link to a file, or to a position in it. */
type LinkTo = (path: string, position?: Position) => VNode;

export function OverviewView({ corpus, ask, onReview }: { corpus: Corpus; ask: Ask; onReview: () => void }): VNode {
  const count = (): void => void corpus.count(ask);
  useLayoutEffect(count, []);

  const figures = corpus.figures.value;
  const isCounting = corpus.isCounting.value;
  const linkTo: LinkTo = (path, at) => {
    const position = at && { line: at.line - 1, character: at.column - 1 };
    const open = (): void => void ask('open', { path, position }).then(at ? undefined : onReview, corpus.fail);
    return (
      <button class="link" title={path} onClick={open}>
        {shortName(path, figures?.folders ?? [])}
      </button>
    );
  };
  return (
    <main class="overview" aria-busy={isCounting}>
      <header>
        <p role="status">
          {isCounting ? t('Counting the corpus…') : figures ? totalsOf(figures) : t('The count was stopped.')}
        </p>
        <button disabled={isCounting} onClick={count}>
          {t('Count again')}
        </button>
      </header>
      <p class="failure" role="alert">
        {corpus.failure}
      </p>
      {figures && figures.files.length > 0 && (
        <>
          <Files files={figures.files} linkTo={linkTo} />
          <Rules rules={figures.rules} linkTo={linkTo} />
          <Tones tones={figures.tones} />
        </>
      )}
      {figures && figures.failures.length > 0 && (
        <section>
          <h2>{t('Files that could not be read')}</h2>
          <Paged items={figures.failures} render={(message) => message} />
        </section>
      )}
    </main>
  );
}

function Files({ files, linkTo }: { files: readonly FileFigures[]; linkTo: LinkTo }): VNode {
  const render = ({ path, words, doubtful, untoned }: FileFigures): ComponentChildren => (
    <>
      <span>
        {linkTo(path)}
        <small>
          {t('Words: {words}. To review: {doubtful}.', { words: counted(words), doubtful: counted(doubtful) })}{' '}
          {untoned > 0 && t('Without tones: {untoned}.', { untoned: counted(untoned) })}
        </small>
      </span>
      <Share part={doubtful + untoned} whole={words} />
    </>
  );
  return (
    <section>
      <h2>{t('Files, by share of doubtful words')}</h2>
      <Paged items={files} render={render} />
    </section>
  );
}

function Rules({ rules, linkTo }: { rules: readonly RuleFigures[]; linkTo: LinkTo }): VNode {
  return (
    <section>
      <h2>{t('Problems, by rule')}</h2>
      {rules.length === 0 && <p>{t('No problems were found.')}</p>}
      {rules.map(({ rule, severity, count, files }) => (
        <details key={rule}>
          <summary>
            <span>
              {rule} <small>{SEVERITY_NAMES[severity]()}</small>
            </span>
            <Meter share={count / rules[0]!.count}>{counted(count)}</Meter>
          </summary>
          <Paged
            items={files}
            render={({ path, count, first }) => [linkTo(path, first), <span class="figure">{counted(count)}</span>]}
          />
        </details>
      ))}
    </section>
  );
}

function Tones({ tones }: Pick<Overview, 'tones'>): VNode {
  const all = Object.values(tones).reduce((sum, count) => sum + count);
  const render = (tone: ToneClass): ComponentChildren => [
    <span>{TONE_NAMES[tone]()}</span>,
    <Share part={tones[tone]} whole={all} />,
  ];
  return (
    <section>
      <h2>{t('Tones, by share of the written syllables of toned text')}</h2>
      <Paged items={Object.keys(TONE_NAMES) as ToneClass[]} render={render} />
    </section>
  );
}

function Share({ part, whole }: { part: number; whole: number }): VNode {
  const share = part / Math.max(1, whole);
  return (
    <Meter share={share}>
      {part === 0 || part === whole ? t('{figure}%', { figure: 100 * share }) : formatProbability(share)}
    </Meter>
  );
}

function Paged<Item>({ items, render }: { items: readonly Item[]; render: (item: Item) => ComponentChildren }): VNode {
  const limit = useSignal(PAGE_ROWS);
  const hidden = items.length - limit.value;
  return (
    <ul>
      {items.slice(0, limit.value).map((item) => (
        <li>{render(item)}</li>
      ))}
      {hidden > 0 && (
        <li>
          <button onClick={() => (limit.value *= 4)}>
            {t('Show more ({count} hidden)', { count: counted(hidden) })}
          </button>
        </li>
      )}
    </ul>
  );
}

function totalsOf({ files }: Overview): string {
  const total = (key: 'words' | 'doubtful'): string => counted(files.reduce((sum, file) => sum + file[key], 0));
  return t("Files with N'Ko: {files}. Words: {words}. To review: {doubtful}.", {
    files: counted(files.length),
    words: total('words'),
    doubtful: total('doubtful'),
  });
}

/** With several folders open, the name of each tells their files apart. */
function shortName(path: string, folders: readonly string[]): string {
  const folder = folders.find((folder) => path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length)));
  if (folder === undefined) return path;
  return path.slice(folders.length === 1 ? folder.length + 1 : folder.search(/[^\\/]*$/));
}

function counted(count: number): string {
  return count.toLocaleString(document.documentElement.lang);
}
