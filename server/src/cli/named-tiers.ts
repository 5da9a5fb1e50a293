// A misspelt `--tier` reads nothing, which must not pass for a clean result.
import { mayHoldNko } from '../formats/may-hold-nko.ts';
import { UserError } from '../runtime/errors.ts';
import type { Document } from '../service/document/document.ts';
import { reportFailure } from './failure.ts';

let hasReadAny = false;
let firstMiss: string | undefined;

export function watchTiers({ path, piece, segments, settings: { tiers } }: Document): void {
  hasReadAny ||= segments.length > 0;
  if (!hasReadAny && tiers.length > 0 && mayHoldNko(piece.text))
    firstMiss ??= `${path}: has N'Ko, but none in a tier, field or column named ${tiers.join(' or ')}.`;
}

/** In a corpus some files may well lack a tier, so it is a failure only if all do. */
export function reportMissedTiers(): void {
  if (!hasReadAny && firstMiss !== undefined) reportFailure(new UserError(firstMiss));
}
