import { resolve } from 'node:path';
import { ALL_RULES } from '../checks/catalogue.ts';
import type { Severity } from '../rules/rule.ts';
import { canonical } from '../script/words.ts';
import type { SettingsFile } from './schema.ts';

/** What applies to a file once defaults, `.nko.json` and overrides are laid over each other. Paths are absolute. */
export interface Settings {
  /** Only the rules that are on. */
  readonly severities: ReadonlyMap<string, Severity>;
  readonly acceptedWords: ReadonlySet<string>;
  readonly ignore: readonly { readonly folder: string; readonly patterns: readonly string[] }[];
  readonly tiers: readonly string[];
  /** `builtin`, `none` or a path. */
  readonly prior: string;
  readonly sensitivity: NonNullable<SettingsFile['sensitivity']>;
  /** `builtin`, `rule` or a path. */
  readonly acoustic: string;
  /** From a transcript to the recording that the user linked to it. */
  readonly audio: ReadonlyMap<string, string>;
}

/** One source of settings, with the folder that its relative paths start from. */
export interface SettingsLayer {
  readonly values: SettingsFile;
  readonly folder: string;
  /** Whether it may name a prior, a model file or a network share. Those of an untrusted workspace may not. */
  readonly isTrusted: boolean;
}

/** On Windows, even looking for such a path calls the machine that it names. */
const NETWORK_SHARE = /^[\\/][\\/?]/;

/** A later layer overrides an earlier one; accepted words, ignored paths and audio links add up. */
export function resolveSettings(layers: readonly SettingsLayer[]): Settings {
  const last = <T>(pick: (layer: SettingsLayer) => T | undefined): T | undefined =>
    layers.map(pick).findLast((value) => value !== undefined);
  const levels = ALL_RULES.map(
    ({ id, severity }) => [id, last(({ values }) => values.rules?.[id]) ?? severity] as const,
  );
  return {
    severities: new Map(levels.flatMap(([id, level]) => (level === 'off' ? [] : [[id, level]]))),
    acceptedWords: new Set(layers.flatMap(({ values }) => values.words ?? []).map((word) => canonical(word.trim()))),
    ignore: layers.flatMap(({ values, folder }) => (values.ignore ? [{ folder, patterns: values.ignore }] : [])),
    tiers: last(({ values }) => values.tiers) ?? [],
    prior: last((layer) => nameOrPath(layer.values.prior, ['builtin', 'none'], layer)) ?? 'builtin',
    sensitivity: last(({ values }) => values.sensitivity) ?? 'normal',
    acoustic: last((layer) => nameOrPath(layer.values.acoustic, ['builtin', 'rule'], layer)) ?? 'builtin',
    audio: new Map(layers.flatMap(audioLinks)),
  };
}

function nameOrPath(value: string | undefined, names: string[], layer: SettingsLayer): string | undefined {
  if (value === undefined || names.includes(value)) return value;
  return layer.isTrusted ? resolve(layer.folder, value) : undefined;
}

function audioLinks({ values, folder, isTrusted }: SettingsLayer): [string, string][] {
  return Object.entries(values.audio ?? {})
    .filter(([, sound]) => isTrusted || !NETWORK_SHARE.test(sound))
    .map(([text, sound]) => [resolve(folder, text), resolve(folder, sound)]);
}
