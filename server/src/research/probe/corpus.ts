import { clipsOf, LONGEST_CLIP_SECONDS, type Clip } from '../../acoustic/probe/clips.ts';
import { FRAMES_PER_SECOND, type FrameSpan } from '../../acoustic/frames.ts';
import { concatenate } from '../../acoustic/audio/samples.ts';
import { medianHz } from '../../acoustic/pitch/semitones.ts';
import type { PitchTrack } from '../../acoustic/pitch/track.ts';
import { runProbeTask } from '../../acoustic/probe/pool.ts';
import type { Prosody } from '../../acoustic/register/prosody.ts';
import type { TimeSpan } from '../../formats/segment.ts';
import { groupBy } from '../../runtime/collections.ts';
import { mapConcurrently } from '../../runtime/concurrency.ts';
import { UserError } from '../../runtime/errors.ts';
import { soundingPartOf } from './sounding.ts';
import { voiceOf, withUniformNames, type DropReason, type Observer, type Token } from './token.ts';

/** The tokens that can be used, each placed in a clip of sound. Every model is tested on just these. */
export interface Corpus {
  readonly clips: readonly CorpusClip[];
  /** In the order of the clips. */
  readonly tokens: readonly Token[];
}

export interface CorpusClip {
  readonly clip: Clip;
  /** With a vowel for each of the clip's units. */
  readonly prosody: Prosody;
  /** Which units are tokens. Those too short to test remain as their neighbours' context. */
  readonly kept: readonly number[];
}

/** The paper's threshold, less what subtracting two times may lose. */
const SHORTEST_SECONDS = 0.05 - 1e-9;
const WHOLE_TOKEN = { startSeconds: 0, endSeconds: LONGEST_CLIP_SECONDS + 1 };
const MARGIN_SECONDS = 0.05;

type Unit = TimeSpan & { readonly token: Token };

interface TrackedClip extends Clip<Unit> {
  readonly track: PitchTrack;
}

/** Listens to every token once, for its pitch and to see that its sound is there. */
export async function gatherCorpus(tokens: readonly Token[], observer: Observer): Promise<Corpus> {
  const tracked = await mapConcurrently(
    plannedClips(withUniformNames(tokens), observer),
    (clip) => trackClip(clip, observer),
    (fractionDone) => {
      observer.progress('Tracking pitch', fractionDone);
    },
  );
  const usable = tracked.filter((clip): clip is TrackedClip => clip?.units.some(isLongEnough) === true);
  const baselines = baselinesOf(usable);
  return {
    tokens: usable.flatMap(({ units }) => units.filter(isLongEnough).map(({ token }) => token)),
    clips: usable.map((clip) => {
      const { recording, units, track } = clip;
      const span = units[0]!.token.time ? clip.span : withMargin(units[0]!);
      return {
        clip: { recording, span, units: units.map(({ startSeconds, endSeconds }) => ({ startSeconds, endSeconds })) },
        prosody: { track, vowels: vowelsOf(clip), baselineHz: baselines.get(voiceOf(units[0]!.token)) },
        kept: units.flatMap((unit, index) => (isLongEnough(unit) ? index : [])),
      };
    }),
  };
}

function plannedClips(tokens: readonly Token[], observer: Observer): Clip<Unit>[] {
  const groups = groupBy(tokens, (token) => JSON.stringify([token.recording, voiceOf(token)]));
  return [...groups.values()].flatMap((group) => {
    const { recording } = group[0]!;
    const whole = group.find(({ time }) => !time);
    if (whole && group.length > 1) {
      throw new UserError(`${whole.origin}: ${recording.path} has several tokens, so each needs a start and an end`);
    }
    if (whole) return { recording, span: WHOLE_TOKEN, units: [{ ...WHOLE_TOKEN, token: whole }] };
    const units = group.map((token) => ({ ...token.time!, token })).sort((a, b) => a.startSeconds - b.startSeconds);
    return clipsOf(
      recording,
      dropWhere(units, (unit) => secondsOf(unit) > LONGEST_CLIP_SECONDS, 'tooLong', observer),
    );
  });
}

async function trackClip(
  { recording, span, units: planned }: Clip<Unit>,
  observer: Observer,
): Promise<TrackedClip | undefined> {
  try {
    const { track, seconds } = await runProbeTask('trackExcerpt', { recording, span });
    const end = span.startSeconds + seconds;
    const heard = dropWhere(planned, ({ startSeconds }) => startSeconds >= end, 'noSound', observer);
    const clamped = heard.map((unit) => ({ ...unit, endSeconds: Math.min(unit.endSeconds, end) }));
    const units = dropWhere(clamped, (unit) => secondsOf(unit) > LONGEST_CLIP_SECONDS, 'tooLong', observer);
    observer.dropped('tooShort', units.filter((unit) => !isLongEnough(unit)).length);
    return {
      recording,
      span,
      track,
      units: units.map((unit) => (unit.token.time ? unit : withoutSilence(unit, track))),
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    observer.failed(error);
    observer.dropped('noSound', planned.length);
    return undefined;
  }
}

function withoutSilence(whole: Unit, track: PitchTrack): Unit {
  const { start, end } = soundingPartOf(track);
  const part = { ...whole, startSeconds: start / FRAMES_PER_SECOND, endSeconds: end / FRAMES_PER_SECOND };
  return isLongEnough(whole) && isLongEnough(part) ? part : whole;
}

/** A network scales all that it hears, so the silence that a recording happens to have would shift its features. */
function withMargin({ startSeconds, endSeconds }: TimeSpan): TimeSpan {
  return { startSeconds: Math.max(0, startSeconds - MARGIN_SECONDS), endSeconds: endSeconds + MARGIN_SECONDS };
}

/** Each voice's median pitch. No label goes into it, so it may be taken from test tokens too. */
function baselinesOf(clips: readonly TrackedClip[]): Map<string, number | undefined> {
  const pitchesOf = (clip: TrackedClip): Float32Array[] =>
    vowelsOf(clip).map(({ start, end }) => clip.track.hertz.subarray(start, end));
  const byVoice = groupBy(clips, ({ units }) => voiceOf(units[0]!.token));
  return new Map(Array.from(byVoice, ([voice, own]) => [voice, medianHz(concatenate(own.flatMap(pitchesOf)))]));
}

function vowelsOf({ span, units, track }: TrackedClip): FrameSpan[] {
  const frameAt = (seconds: number): number => Math.round((seconds - span.startSeconds) * FRAMES_PER_SECOND);
  return units.map(({ startSeconds, endSeconds }) => {
    const start = Math.max(0, Math.min(frameAt(startSeconds), track.hertz.length - 1));
    return { start, end: Math.max(start + 1, Math.min(frameAt(endSeconds), track.hertz.length)) };
  });
}

function dropWhere(
  units: readonly Unit[],
  test: (unit: Unit) => boolean,
  reason: DropReason,
  observer: Observer,
): Unit[] {
  const rest = units.filter((unit) => !test(unit));
  observer.dropped(reason, units.length - rest.length);
  return rest;
}

function isLongEnough(unit: TimeSpan): boolean {
  return secondsOf(unit) >= SHORTEST_SECONDS;
}

function secondsOf({ startSeconds, endSeconds }: TimeSpan): number {
  return endSeconds - startSeconds;
}
