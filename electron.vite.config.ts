import { globSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import coreJs from 'core-js-compat';
import { defineConfig } from 'electron-vite';
import { normalizePath, type Plugin } from 'vite';

const at = (...path: string[]): string => resolve(import.meta.dirname, ...path);
const SHARED = normalizePath(at('shared'));
const out = process.env.BEADWHEEL_OUT ?? 'out';

/** Each `electron/workers/NAME.worker.ts` becomes an entry of its own: see `workerFile`. */
const workers = globSync('electron/workers/*.worker.ts', { cwd: at() }).map(
  (file) => [basename(file, '.ts'), at(file)] as const,
);

/** The few hundred icons that the sources name: `renderer/ui/icons.ts` starts with these. */
function namedIcons(): [string, string][] {
  const read = (path: string): string => readFileSync(at(path), 'utf8');
  const sources = globSync(['{renderer,shared}/**/*.{ts,svelte}', 'data/**/*.{yaml,json}'], {
    cwd: at(),
  });
  const names = new Set(
    sources.flatMap((file) => read(file).match(/(?<=['"])[\w-]+(?=['"])|(?<=icon: )[\w-]+/g) ?? []),
  );
  const { icons } = JSON.parse(read('node_modules/@iconify-json/game-icons/icons.json'));
  return Object.keys(icons).flatMap((name) => (names.has(name) ? [[name, icons[name].body]] : []));
}

const browsers = browserslistToEsbuild(undefined, { path: at() });
const BROWSER_NAMES: Record<string, string> = { ios_saf: 'iOS' };

/** Gives `renderer/browser.ts`, web workers and `index.html` what follows from the browserslist. */
function olderBrowsers(): Plugin {
  const targets = browserslist(undefined, { path: at() });
  // The list runs from new to old, so each browser keeps its oldest version.
  const oldest = new Map(targets.map((target) => target.split(' ') as [string, string]));
  const names = [...oldest].map(
    ([id, version]) =>
      `${BROWSER_NAMES[id] ?? id.charAt(0).toUpperCase() + id.slice(1)} ${version}`,
  );
  // Those left out would replace fast built-ins, to mend corner cases that the app never meets.
  const exclude = [/^es\.json\./, /^es\.array\.(push|unshift|includes)$/, /^es\.regexp\.exec$/];
  const { list } = coreJs.compat({ targets, modules: [/^es\./, /^web\.url\./], exclude });
  const polyfills = list.map((name) => `import 'core-js/modules/${name}.js';`).join('');
  return {
    name: 'older-browsers',
    enforce: 'pre',
    transform: {
      filter: { id: /renderer\/(browser|.*\.worker)\.ts(\?|$)/ },
      handler: (code) => code.replace("import 'core-js/stable';", polyfills),
    },
    transformIndexHtml: (html) => html.replace('%OLDEST_BROWSERS%', names.join(', ')),
  };
}

/** The entries, and what must run in a browser before the shell does. */
const BEFORE_SHELL = /core-js|@oddbird|preload-helper|\.html|\/(browser|main|recovery-page)\.ts$/;

/** Each file is a round trip to the main process, so small ones that load together are joined. */
const SCREEN_CHUNKS = [
  { name: 'preload', test: /preload-helper/, priority: 1 },
  { name: 'shell', tags: ['$initial' as const], test: (id: string) => !BEFORE_SHELL.test(id) },
  { name: 'symbols', test: /@lucide/ },
];

/** Nothing imports `shared` for a side effect, so code loads only what it uses of an index. */
const treeshake = {
  moduleSideEffects: (id: string) => (normalizePath(id).startsWith(SHARED) ? false : undefined),
};

/** Bundled packages keep their notices. */
const license = { fileName: 'third-party-licences.md' };

export default defineConfig({
  main: {
    build: {
      outDir: at(out, 'main'),
      // `npm run check:windows` runs it under Node 22, the newest that Wine loads.
      target: 'node22',
      license,
      rolldownOptions: {
        treeshake,
        input: {
          index: at('electron/main/index.ts'),
          cli: at('electron/cli/index.ts'),
          'compile-data': at('electron/cli/compile-data.ts'),
          ...Object.fromEntries(workers),
        },
        // Chunks lie beside the entries, so that any module finds the rest of the build.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      outDir: at(out, 'preload'),
      target: 'node24',
      // A sandboxed preload must be one CommonJS file.
      externalizeDeps: false,
      rolldownOptions: {
        input: at('electron/preload/index.ts'),
        output: { format: 'cjs', entryFileNames: 'index.cjs' },
      },
    },
  },
  renderer: {
    root: at('renderer'),
    plugins: [svelte({ configFile: at('svelte.config.js') }), olderBrowsers()],
    worker: {
      plugins: () => [olderBrowsers()],
      rolldownOptions: { treeshake, transform: { target: browsers.join() } },
    },
    define: { 'import.meta.env.NAMED_ICONS': JSON.stringify(JSON.stringify(namedIcons())) },
    build: {
      outDir: at(out, 'renderer'),
      cssTarget: browsers,
      license,
      emptyOutDir: true,
      minify: true,
      reportCompressedSize: false,
      // The icon set alone is 6 MB, and the bundle is read from disk or the local network.
      chunkSizeWarningLimit: 10_000,
      rolldownOptions: {
        treeshake,
        // Not `build.target`, where electron-vite expects Chrome alone.
        transform: { target: browsers.join() },
        input: {
          index: at('renderer/index.html'),
          window: at('renderer/window.html'),
          recovery: at('renderer/recovery.html'),
        },
        output: { codeSplitting: { groups: SCREEN_CHUNKS } },
      },
    },
  },
});
