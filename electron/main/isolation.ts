import { app, protocol, session } from 'electron';
import { builtFile } from '#electron/storage/locations';
import { staticFile } from '#electron/network/static-files';

const SCHEME = 'beadwheel';
export const APP_URL = `${SCHEME}://app/`;
const LOCAL_SCHEMES = [`${SCHEME}:`, 'data:', 'blob:', 'devtools:'];

/** The network isolation that must be set up before the app is ready. */
export function isolateProcess(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
  // Also stops what Chromium would fetch on its own account, such as dictionaries.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('disable-background-networking');

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}

/** Serves the built renderer to windows, and denies them everything else. */
export function isolateSession(): void {
  const { defaultSession } = session;
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !LOCAL_SCHEMES.some((scheme) => url.startsWith(scheme)) }),
  );

  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const path = pathname === '/' ? '/window.html' : pathname;
    const { body, ...init } = await staticFile(builtFile('renderer'), path);
    return new Response(body, init);
  });
}
