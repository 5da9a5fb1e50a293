// Builds a .vsix for each platform, and the npm tarball, in release/.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';

const TARGETS = ['linux-x64', 'linux-arm64', 'win32-x64', 'win32-arm64', 'darwin-x64', 'darwin-arm64'];

// Through a shell, since npm is a script on Windows.
const run = (command) => execSync(command, { stdio: 'inherit' });

rmSync('release', { recursive: true, force: true });
mkdirSync('release');
for (const target of TARGETS) {
  run(`npm run build -- --target ${target}`);
  run(`npm run vsix -- --target ${target} --out release/nko-tone-${target}.vsix`);
}
// Packing builds again, which leaves dist/ right for this machine.
run('npm pack --pack-destination release');
