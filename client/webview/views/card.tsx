import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { formatProbability } from '../../../server/src/runtime/probability.ts';
import type { WordCard } from '../state/cards.ts';
import type { Desk } from '../state/desk.ts';
import { isSameWord, markAt } from '../state/places.ts';
import { soundShares } from '../state/sound.ts';
import { CommandButton, keepFocus, Key, Meter, Nko, STATE_NAMES } from './parts.tsx';

/** The current word, and the spellings that it might have. */
export function CardView({ desk }: { desk: Desk }): VNode {
  const card = desk.cards.shown.value;
  if (!card) return <section class="card" />;
  const rows = desk.review.rows.value;
  const isUntoned = rows[card.word.row]?.isUntoned;
  const state = isUntoned ? 'bare' : markAt(rows, card.word)?.state;
  return (
    <section
      class="card"
      aria-label={t('Spellings of the current word')}
      aria-busy={!isSameWord(card.word, desk.review.word.value)}
    >
      <header>
        <h2 data-state={state}>{state ? STATE_NAMES[state]() : t('Not in doubt')}</h2>
        {isUntoned ? (
          <CommandButton desk={desk} command="restore">
            {t('Restore tones')}
          </CommandButton>
        ) : state === 'invalid' ? (
          <CommandButton desk={desk} command="edit">
            {t('Edit')}
          </CommandButton>
        ) : (
          <>
            <CommandButton desk={desk} command="likeContexts" class="optional">
              {t('Like contexts')}
            </CommandButton>
            <CommandButton desk={desk} command="accept" class="primary">
              {t('Accept')}
            </CommandButton>
          </>
        )}
      </header>
      <div class="choices">
        {card.notes.map((note) => (
          <p class="note">{note}</p>
        ))}
        <Options desk={desk} card={card} isBare={state === 'bare'} />
      </div>
    </section>
  );
}

function Options({ desk, card: { word, options }, isBare }: { desk: Desk; card: WordCard; isBare: boolean }): VNode {
  const sound = desk.sound.shown.value;
  const heard = desk.sound.heard.value;
  const bySound = sound && isSameWord(sound.word, word) ? soundShares(sound, options) : [];
  const hear = (event: Event, spelling: string): void => {
    event.stopPropagation();
    void desk.watch(desk.sound.hear({ word, spelling }));
  };
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2}>{t('Spelling')}</th>
          <th>{t('Reading')}</th>
          <th>{t('Text')}</th>
          {sound && <th>{t('Sound')}</th>}
          <th class="hear">
            <Key chord="H" />
          </th>
        </tr>
      </thead>
      <tbody>
        {options.map(({ text, latin, pattern, gloss, probability, isWritten }, position) => (
          <tr
            key={text}
            class={isWritten && !isBare ? 'option written' : 'option'}
            onClick={() => void desk.run(position + 1)}
          >
            <td class="digit">
              <kbd>{position + 1}</kbd>
            </td>
            <td class="spelling">
              <Nko>{text}</Nko>
            </td>
            <td class="reading">
              <span class="latin">{latin}</span> <span class="pattern">{pattern}</span>
              {isWritten && !isBare && <span class="tag">{t('as written')}</span>}
              <span class="gloss" lang="fr" title={gloss}>
                {gloss}
              </span>
            </td>
            <Chance probability={probability} />
            {sound && <Chance probability={bySound[position]} />}
            <td class="hear">
              <button
                tabIndex={-1}
                title={t('Hear the melody of {word}', { word: latin })}
                aria-label={t('Hear the melody of {word}', { word: latin })}
                aria-current={isSameWord(heard?.word, word) && heard?.spelling === text}
                onMouseDown={keepFocus}
                onClick={(event) => {
                  hear(event, text);
                }}
              >
                ♪
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Chance({ probability }: { probability: number | undefined }): VNode {
  return (
    <td class="chance">
      {probability !== undefined && <Meter share={probability}>{formatProbability(probability)}</Meter>}
    </td>
  );
}
