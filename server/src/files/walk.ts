import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import ignore from 'ignore';
import { isTranscriptPath } from '../formats/registry.ts';
import { fileError } from './file-errors.ts';
import { isOwnFile } from './own-files.ts';
import { readTextIfPresent, STANDARD_INPUT } from './read.ts';

export interface Walk {
  readonly files: string[];
  /** Ignored files and folders, links, and the product's own files. */
  skipped: number;
  /** What could not be listed; the rest is still walked. */
  readonly errors: unknown[];
}

/** Tells whether an absolute path is left out. A folder's path ends in a separator. */
export type IsIgnored = (path: string) => Promise<boolean>;

/** Expands folders into the transcripts below them, in order of name. A file that is named is always kept, once. */
export async function walk(paths: readonly string[], isIgnoredBySettings: IsIgnored): Promise<Walk> {
  const result: Walk = { files: [], skipped: 0, errors: [] };
  const seen = new Set<string>();

  const attempt = (path: string, action: () => Promise<void>): Promise<void> =>
    action().catch((error: unknown) => void result.errors.push(fileError(path, error)));

  const add = (path: string, identity: string): void => {
    if (!seen.has(identity)) result.files.push(path);
    seen.add(identity);
  };

  const visit = async (folder: string, outerRules: readonly IgnoreRules[]): Promise<void> => {
    const rules = [...gitRulesOf(resolve(folder)), ...outerRules];
    const realFolder = realpathSync(folder);
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort(byName)) {
      if (!entry.isDirectory() && !entry.isSymbolicLink() && !isTranscriptPath(entry.name)) continue;
      const path = join(folder, entry.name);
      const absolute = resolve(path) + (entry.isDirectory() ? sep : '');
      await attempt(path, async () => {
        if (isNeverWalked(entry) || isIgnoredByGit(absolute, rules) || (await isIgnoredBySettings(absolute)))
          result.skipped++;
        else if (entry.isDirectory()) await visit(path, rules);
        else if (isOwnFile(path)) result.skipped++;
        else add(path, join(realFolder, entry.name));
      });
    }
  };

  for (const path of paths) {
    await attempt(path, async () => {
      const status = path === STANDARD_INPUT ? undefined : statSync(path);
      if (status?.isDirectory()) await visit(path, gitRulesAbove(resolve(path)));
      else if (!status?.isFile()) add(path, path);
      else if (isOwnFile(path)) result.skipped++;
      else add(path, realpathSync(path));
    });
  }
  return result;
}

/** Matches paths below `folder` against patterns in the syntax of `.gitignore`. */
export function ignoreRules(folder: string, patterns: string | readonly string[]): IgnoreRules {
  const matcher = ignore({ allowRelativePaths: true }).add(patterns);
  return (path) => {
    const below = relative(folder, path).replaceAll(sep, '/') + (path.endsWith(sep) ? '/' : '');
    if (below.startsWith('../') || isAbsolute(below)) return undefined;
    const { ignored, unignored } = matcher.test(below);
    return ignored || unignored ? ignored : undefined;
  };
}

/** Whether a path is ignored, or undefined where no pattern speaks of it. */
export type IgnoreRules = (path: string) => boolean | undefined;

// A link could loop, or lead a fix to a file outside the folder.
function isNeverWalked(entry: Dirent): boolean {
  return entry.name.startsWith('.') || entry.name === 'node_modules' || !(entry.isFile() || entry.isDirectory());
}

function isIgnoredByGit(path: string, innermostFirst: readonly IgnoreRules[]): boolean {
  return innermostFirst.map((rules) => rules(path)).find((verdict) => verdict !== undefined) ?? false;
}

function gitRulesOf(folder: string): IgnoreRules[] {
  const patterns = readTextIfPresent(join(folder, '.gitignore'));
  return patterns === undefined ? [] : [ignoreRules(folder, patterns)];
}

/** The rules of the enclosing repository. Those that ignore the folder itself do not count, since it was asked for. */
function gitRulesAbove(start: string): IgnoreRules[] {
  const above: string[] = [];
  for (let folder = start; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder)) return [];
    above.push(dirname(folder));
  }
  return above.flatMap(gitRulesOf).filter((rules) => !rules(start + sep));
}

function byName(a: Dirent, b: Dirent): number {
  return a.name < b.name ? -1 : 1;
}
