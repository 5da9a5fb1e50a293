/** dist/cli.js. Both bundles are the same program; one is quicker to load for `check`. */
export const LAUNCHER = `#!/usr/bin/env node
await import(process.argv[2] === 'check' ? './nko-check.js' : './nko.js');
`;

/** An esbuild plugin for a bundle that is only ever asked for one command. */
export function withoutOtherCommands(name) {
  return {
    name: 'one-command',
    setup(build) {
      build.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
        path.endsWith(`/${name}.ts`) ? null : { external: true },
      );
    },
  };
}
