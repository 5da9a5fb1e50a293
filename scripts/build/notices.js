import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Gathers the licence of every package that ends up in dist/. */
export class Notices {
  #folders;

  constructor(copiedPackages) {
    this.#folders = new Set(copiedPackages.map((name) => `node_modules/${name}`));
  }

  /** An esbuild plugin that notes which packages were bundled. */
  collector = {
    name: 'notices',
    setup: (build) => {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        for (const input of Object.keys(metafile?.inputs ?? {})) {
          const folder = PACKAGE_FOLDER.exec(input)?.[0];
          if (folder) this.#folders.add(folder);
        }
      });
    },
  };

  write(path) {
    const notices = new Set([...this.#folders].sort().map(noticeOf));
    writeFileSync(path, [...notices].join(`\n${'='.repeat(80)}\n\n`));
  }
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version} (${license})${credit}`, ...texts].join('\n\n') + '\n';
}
