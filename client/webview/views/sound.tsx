import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { TimeSpan } from '../../../server/src/formats/segment.ts';
import type { Excerpt } from '../../../server/src/service/reviewing/listening.ts';
import type { WordName } from '../../../server/src/service/reviewing/marks.ts';
import type { Desk } from '../state/desk.ts';
import { pitchCurveOf } from '../state/pitch-curve.ts';
import { timeOfWord } from '../state/sound.ts';
import { clockTime, CommandButton, keepFocus, Nko } from './parts.tsx';

/** Room for the letters of a quickly spoken syllable. A longer excerpt scrolls. */
const PIXELS_PER_SECOND = 220;

export function SoundView({ desk, waveform }: { desk: Desk; waveform: HTMLElement }): VNode | null {
  const sound = desk.sound.shown.value;
  const { loops, isSlow, playsEach } = desk.preferences;
  const isPlaying = desk.sound.player.isPlaying.value;
  if (sound === undefined) return null;
  if (!sound?.excerpt) {
    const link = (): void => void desk.watch(desk.ask('linkRecording', {}));
    return (
      <section class="no-sound">
        <p>{sound?.abstention ?? t('No recording is linked.')}</p>
        <button class="link" onMouseDown={keepFocus} onClick={link}>
          {t('Link a recording…')}
        </button>
      </section>
    );
  }
  return (
    <section class="sound" aria-label={t('Recording')}>
      <Plot desk={desk} excerpt={sound.excerpt} word={sound.word} waveform={waveform} />
      {sound.abstention && <p class="abstention">{sound.abstention}</p>}
      <div class="transport">
        <CommandButton desk={desk} command="playWord" class={isPlaying ? 'play playing' : 'play'}>
          {isPlaying ? t('Stop') : t('Word')}
        </CommandButton>
        <CommandButton desk={desk} command="playSegment" class="play">
          {t('Segment')}
        </CommandButton>
        <CommandButton desk={desk} command="toggleLoop" isOn={loops.value}>
          {t('Loop')}
        </CommandButton>
        <CommandButton desk={desk} command="toggleSlow" isOn={isSlow.value}>
          {t('Slow')}
        </CommandButton>
        <CommandButton desk={desk} command="togglePlayEach" isOn={playsEach.value}>
          {t('Auto')}
        </CommandButton>
      </div>
    </section>
  );
}

interface PlotProps {
  readonly desk: Desk;
  readonly excerpt: Excerpt;
  readonly word: WordName;
  readonly waveform: HTMLElement;
}

/** Time runs to the right, as in Praat and ELAN, so that a rising tone rises. */
function Plot({ desk, excerpt, word, waveform }: PlotProps): VNode {
  const { time, pitchHz, baselineHz, syllables } = excerpt;
  const seconds = time.endSeconds - time.startSeconds;
  const { path, baselineY } = useMemo(() => pitchCurveOf(pitchHz, baselineHz), [pitchHz, baselineHz]);
  const wordTime = timeOfWord(excerpt, word.index);
  const extentOf = ({ startSeconds, endSeconds }: TimeSpan): { left: string; width: string } => ({
    left: `${(100 * (startSeconds - time.startSeconds)) / seconds}%`,
    width: `${(100 * (endSeconds - startSeconds)) / seconds}%`,
  });

  const scroller = useRef<HTMLDivElement>(null);
  const wave = useRef<HTMLDivElement>(null);
  const band = useRef<HTMLDivElement>(null);
  useEffect(() => wave.current?.append(waveform), [waveform]);
  useEffect(() => {
    // An observer also fires when it starts, so the word is in view now and after each change of width.
    const observer = new ResizeObserver(() => {
      const [view, marked] = [scroller.current, band.current];
      if (view && marked) view.scrollLeft = marked.offsetLeft + (marked.offsetWidth - view.clientWidth) / 2;
    });
    observer.observe(scroller.current!);
    return () => {
      observer.disconnect();
    };
  }, [wordTime?.startSeconds]);

  return (
    <div class="plot-frame" role="img" aria-label={t('Waveform and pitch of the segment')}>
      <div ref={scroller} class="plot-scroller" tabIndex={-1}>
        <div class="plot" style={{ minWidth: `${syllables.length > 0 ? seconds * PIXELS_PER_SECOND : 0}px` }}>
          {wordTime && <div ref={band} class="band" style={extentOf(wordTime)} />}
          <div ref={wave} class="wave" />
          <svg viewBox={`0 0 ${Math.max(1, pitchHz.length)} 100`} preserveAspectRatio="none">
            {baselineY !== undefined && <path class="baseline" d={`M0 ${baselineY}H${pitchHz.length}`} />}
            <path class="pitch" d={path} />
          </svg>
          {syllables.map(({ index, text, time }, position) => (
            <div
              class={syllables[position - 1]?.index === index ? 'syllable' : 'syllable first'}
              style={extentOf(time)}
              aria-current={index === word.index}
              onClick={() => void desk.goTo({ row: word.row, index })}
            >
              <Nko>{text}</Nko>
            </div>
          ))}
        </div>
      </div>
      <p class="scale">
        <span>{t('From {time}', { time: clockTime(time.startSeconds) })}</span>
        {baselineHz && (
          <span class="baseline-key">{t("Speaker's baseline, {hertz} Hz", { hertz: Math.round(baselineHz) })}</span>
        )}
      </p>
    </div>
  );
}
