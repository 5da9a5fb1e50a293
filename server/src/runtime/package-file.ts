import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package finds itself by name, so this holds for the sources, the bundle and the installed extension alike.
const root = dirname(createRequire(import.meta.url).resolve('nko-tone/package.json'));

/** The absolute path of a file that ships with the package, such as `models/text/network.onnx`. */
export function packageFile(path: string): string {
  return join(root, path);
}
