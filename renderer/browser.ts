// A browser's way in. The desktop window needs none of this, and starts from `window.html`.
// The build narrows this import to what the browserslist calls for.
import 'core-js/stable';
import '@oddbird/popover-polyfill';

async function start(): Promise<void> {
  if (!('Segmenter' in Intl)) await import('@formatjs/intl-segmenter/polyfill-force.js');
  await import('./main');
}

if (document.getElementById('too-old')?.hidden) {
  start().catch((error: unknown) => {
    document.getElementById('not-loaded')?.removeAttribute('hidden');
    throw error;
  });
}
