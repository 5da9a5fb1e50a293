// Starts one code-server with the packaged extension, and one browser, for all the end-to-end tests.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

const CODE_SERVER = process.env.NKO_CODE_SERVER ?? join(homedir(), '.cache/nko-tone/code-server');

const USER_SETTINGS = {
  'security.workspace.trust.enabled': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'editor.cursorBlinking': 'solid',
  'editor.fontSize': 18,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
};

export default async function setup({ provide }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'nko-e2e-')));
  const folder = join(root, 'corpus');
  mkdirSync(join(folder, '.vscode'), { recursive: true });
  writeFileSync(join(folder, '.vscode/settings.json'), '{}');
  mkdirSync(join(root, 'user/User'), { recursive: true });
  writeFileSync(join(root, 'user/User/settings.json'), JSON.stringify(USER_SETTINGS));

  const stops = [() => rmSync(root, { recursive: true, force: true, maxRetries: 5 })];
  const stop = async () => {
    for (const step of stops.reverse()) await step();
  };
  try {
    const host = await startCodeServer(root, stops);
    const browserUrl = await openWindow(host, folder, stops);
    provide('workbench', { browserUrl, folder });
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

async function startCodeServer(root, stops) {
  if (!existsSync(CODE_SERVER)) {
    throw new Error(`No code-server in ${CODE_SERVER}. Install it as docs/editor.md says, or set NKO_CODE_SERVER.`);
  }
  const vsix = join(root, 'nko-tone.vsix');
  execFileSync('npm', ['run', 'package', '--', '--out', vsix], { encoding: 'utf8' });

  // Its own Node.js, since the wrapper script takes any from the path. The empty gallery keeps it off the network.
  const node = join(CODE_SERVER, 'bin/node');
  const env = { ...process.env, XDG_CONFIG_HOME: root, XDG_DATA_HOME: root, EXTENSIONS_GALLERY: '{}' };
  const entry = join(CODE_SERVER, 'share/code-server/out/node/entry.js');
  const args = [entry, '--user-data-dir', join(root, 'user'), '--extensions-dir', join(root, 'extensions')];
  execFileSync(node, [...args, '--install-extension', vsix], { env, encoding: 'utf8' });

  const host = `127.0.0.1:${await freePort()}`;
  const switches = ['telemetry', 'update-check', 'workspace-trust', 'proxy', 'getting-started-override'];
  const options = ['--bind-addr', host, '--auth', 'none', ...switches.map((name) => `--disable-${name}`)];
  const server = spawn(node, [...args, ...options], { env, detached: true, stdio: 'ignore' });
  const exit = once(server, 'exit');
  stops.push(async () => {
    if (server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    await exit;
  });
  while (!(await fetch(`http://${host}/healthz`).catch(() => false))) {
    if (server.exitCode !== null) throw new Error(`code-server ended with status ${server.exitCode}.`);
    await sleep(200);
  }
  return host;
}

/** Tests run in other processes, and reach the window through the browser's debugging port. */
async function openWindow(host, folder, stops) {
  const port = await freePort();
  const browser = await chromium.launchPersistentContext('', {
    executablePath: process.env.NKO_CHROMIUM ?? onPath('chromium'),
    viewport: null,
    args: [
      `--remote-debugging-port=${port}`,
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
  stops.push(() => browser.close());
  const [page] = browser.pages();
  await page.goto(`http://${host}/?${new URLSearchParams({ folder })}`, { timeout: 120_000 });
  await page.locator('.explorer-folders-view').waitFor({ timeout: 120_000 });
  return `http://127.0.0.1:${port}`;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function onPath(program) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
  if (!found) throw new Error(`No ${program} on the path. Install it, or set NKO_CHROMIUM.`);
  return found;
}
