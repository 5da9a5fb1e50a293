import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const root = rootAbove(import.meta.dirname);

/** The absolute path of a file that ships with the package, such as `models/text/slips.json`. */
export function packageFile(path: string): string {
  return join(root, path);
}

/** The sources and the bundles lie at different depths, and dist/ has a package.json of its own. */
function rootAbove(folder: string): string {
  return existsSync(join(folder, 'package.nls.json')) || folder === dirname(folder)
    ? folder
    : rootAbove(dirname(folder));
}
