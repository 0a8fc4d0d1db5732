// Playwright drives only its own builds of these browsers, so Debian's are driven by WebDriver.
import { once } from 'node:events';
import { globSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { WebSocket } from 'ws';
import { RunningProcess } from '#tests/support/running-process';

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The expression must give a string. */
  evaluate(expression: string): Promise<string>;
  /** Real input, as WebDriver's list of action sources. */
  perform(actions: object[]): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  quit(): Promise<unknown>;
}

/** The browser's caches and profile go here. */
function homeIn(folder: string) {
  mkdirSync(folder, { recursive: true });
  return { env: { ...process.env, HOME: folder, XDG_CACHE_HOME: folder } };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Through classic WebDriver, over HTTP. */
export async function startWebKit(folder: string): Promise<Driver> {
  const port = await freePort();
  const args = ['--host=127.0.0.1', `--port=${port}`];
  const server = new RunningProcess('WebKitWebDriver', args, homeIn(folder));
  const send = async (method: string, path: string, body?: object) => {
    const request = { method, body: body && JSON.stringify(body) };
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send('GET', '/status'), 30_000);
  const [binary] = globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser');
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
  const session = `/session/${sessionId}`;
  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (code) =>
      send('POST', `${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    perform: (actions) => send('POST', `${session}/actions`, { actions }),
    resize: (width, height) => send('POST', `${session}/window/rect`, { width, height }),
    screenshot: () => send('GET', `${session}/screenshot`),
    quit: () => send('DELETE', session).finally(() => void server.stop()),
  };
}

/** Through WebDriver BiDi, which Firefox speaks without a driver. */
export async function startFirefox(folder: string): Promise<Driver> {
  const args = ['--headless', '--no-remote', '--profile', folder, '--remote-debugging-port=0'];
  const firefox = new RunningProcess('firefox-esr', args, homeIn(folder));
  const socket = new WebSocket(`${await firefox.printed(/ws:\/\/127\S+(?=\n)/)}/session`);
  await once(socket, 'open');
  const waiting = [];
  socket.on('message', (data) => {
    const reply = JSON.parse(String(data));
    waiting[reply.id]?.(reply);
  });
  const send = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: waiting.length, method, params }));
    const { error, message, result } = await new Promise((answer) => waiting.push(answer));
    if (error || result.exceptionDetails) {
      throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    }
    return result;
  };
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  const inPage = { target: { context }, awaitPromise: false };
  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await send('script.evaluate', { expression, ...inPage })).result.value,
    perform: (actions) => send('input.performActions', { context, actions }),
    resize: (width, height) =>
      send('browsingContext.setViewport', { context, viewport: { width, height } }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    quit: () => firefox.stop(),
  };
}
