import { dirname } from 'node:path';
import { stripTones } from '../../server/src/script/marking.ts';
import { splitWords } from '../../server/src/script/words.ts';
import { nko } from '../support/cli.ts';
import { TRANSCRIPTS } from '../support/transcripts.ts';
import type { Inputs } from './inputs.ts';
import { costOfNko, isInstalled, ms, timeOf, timeOfNko, times } from './measure.ts';

const QUICK = ['check', '--quick'];

/** The peers get every word of the training text, and only list the unknown ones: they offer no corrections. */
export function* peers(inputs: Inputs) {
  const text = inputs.write('mixed.txt', inputs.mixed(2));
  const words = [...new Set(inputs.training.flatMap((line) => splitWords(line).map((word) => word.text)))];
  const [quick, full] = [timeOfNko([...QUICK, text], 5), timeOfNko(['check', text])];
  yield ['Program', '2 MB', '`check --quick` is as fast', '`check` is as fast'];
  yield ['`nko check --quick`', ms(quick), '', ''];
  yield ['`nko check`', ms(full), '', ''];

  const letters = [...new Set(words.join(''))].join('');
  inputs.write('nqo.aff', ['SET UTF-8', `WORDCHARS ${letters}`]);
  const dictionary = inputs.write('nqo.dic', [String(words.length), ...words]).replace(/\.dic$/, '');
  const cspellSettings = {
    loadDefaultConfiguration: false,
    maxNumberOfProblems: 1e6,
    dictionaries: ['nqo'],
    dictionaryDefinitions: [{ name: 'nqo', path: inputs.write('nqo.txt', words) }],
  };
  const config = inputs.write('cspell.json', JSON.stringify(cspellSettings));
  const argumentsOf = {
    hunspell: ['-i', 'utf-8', '-d', dictionary, '-l', text],
    cspell: ['lint', '--no-progress', '--root', inputs.root, '--config', config, text],
  };
  for (const [peer, args] of Object.entries(argumentsOf)) {
    const time = isInstalled(peer) && timeOf(peer, args);
    yield time ? [peer, ms(time), times(time / quick), times(time / full)] : [peer, 'not installed', '', ''];
  }
}

export function* commands(inputs: Inputs) {
  const sizes = [inputs.unseen.slice(0, 1), inputs.mixed(2)].map((lines, index) => {
    const toned = inputs.write(`${index}/toned.txt`, lines);
    const bare = inputs.write(`${index}/bare.txt`, lines.map(stripTones));
    const latin = inputs.write(`${index}/latin.txt`, nko(['transliterate', '--to', 'latin', toned]).stdout);
    return { toned, bare, latin, words: splitWords(lines.join(' ')).length };
  });
  const node = timeOf(process.execPath, ['-e', '0'], 15);
  const argumentsOf = {
    'check --quick': ({ toned }) => [toned],
    check: ({ toned }) => [toned],
    strip: ({ toned }) => [toned],
    restore: ({ bare }) => [bare],
    stats: ({ toned }) => [toned],
    eval: ({ toned }) => [toned],
    learn: ({ toned }) => [toned, '--out', `${toned}.prior.json`],
    'transliterate --to latin': ({ toned }) => [toned],
    'transliterate --to nko': ({ latin }) => [latin],
  };
  yield ['Command', 'One line', `Against \`node -e 0\` (${ms(node)})`, '2 MB', 'Words a second'];
  for (const [command, rest] of Object.entries(argumentsOf)) {
    const [small, large] = sizes.map((size, index) => timeOfNko([...command.split(' '), ...rest(size)], [9, 3][index]));
    const rate = Math.round(sizes[1].words / large) * 1000;
    yield [`\`${command}\``, ms(small), times(small / node), ms(large), rate.toLocaleString('en')];
  }
}

export function* formats(inputs: Inputs) {
  const lines = inputs.mixed(2);
  let plain;
  yield ['Format', '`check --quick`, the same 2 MB of words', 'Against plain text'];
  for (const [name, { fileName, write }] of Object.entries(TRANSCRIPTS)) {
    const time = timeOfNko([...QUICK, inputs.write(`${name}/${fileName}`, write(lines))]);
    plain ??= time;
    yield [name, ms(time), times(time / plain)];
  }
}

export function* scale(inputs: Inputs) {
  const folderOf = (name: string, files: number, change: (line: string) => string) => {
    const lines = inputs.mixed(2).slice(0, files);
    return dirname(lines.map((line, index) => inputs.write(`${name}/${index}.txt`, [change(line)]))[0]);
  };
  const kinds = {
    '2 MB to 20 MB': (name, factor, change) => inputs.write(`${name}.txt`, inputs.mixed(2 * factor).map(change)),
    'one line of 0.5 MB to 5 MB': (name, factor, change) =>
      inputs.write(`${name}.txt`, change(inputs.mixed(factor / 2).join(' '))),
    '1,000 files to 10,000': (name, factor, change) => folderOf(name, 1000 * factor, change),
  };
  yield ['Command', 'Input', 'Before', 'Ten times the input', 'Ratio', 'Peak memory'];
  for (const [index, [kind, make]] of Object.entries(kinds).entries()) {
    const [toned, bare] = [String, stripTones].map((change) =>
      [1, 10].map((factor) => make(`scale-${index}-${change.name}-${factor}`, factor, change)),
    );
    for (const [command, paths] of Object.entries({ 'check --quick': toned, check: toned, restore: bare })) {
      const [small, large] = paths.map((path) => costOfNko([...command.split(' '), path]));
      yield [`\`${command}\``, kind, ms(small.time), ms(large.time), times(large.time / small.time), large.memory];
    }
  }
}
