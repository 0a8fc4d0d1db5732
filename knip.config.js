const SCRIPTS = /<script\b((?:[^>"]|"[^"]*")*)>([\s\S]*?)<\/script>/g;

/** Knip's own reader takes the word “import” in any text for a statement, and misses the next. */
function svelte(source) {
  const scripts = [...source.matchAll(SCRIPTS)].map(([, attributes, script]) =>
    // What an instance exports is reached through `bind:this`, which knip cannot follow.
    /\bmodule\b/.test(attributes) ? script : script.replaceAll(/^\s*export /gm, ''),
  );
  const deferred = source.replace(SCRIPTS, '').match(/\bimport\('[^']+'\)/g) ?? [];
  return [...scripts, ...deferred].join(';\n');
}

export default {
  entry: [
    'electron/{main,preload,cli}/index.ts',
    'electron/workers/*.worker.ts',
    'renderer/{main,browser}.ts',
    'renderer/public/browser-check.js',
    'renderer/backups/recovery-page.ts',
    'tests/bench/{speed,balance,peak-memory,replay-thread,kills,fixtures}.ts',
    'tests/bench/{stopwatch-app,vite.config}.js',
    'tests/platforms/{*.check.ts,probe.js,vitest.config.ts}',
    'tests/support/die-after-write.js',
    'tests/fifth-game/shared/games/*/{definition,rules}.ts',
    'electron-builder.config.js',
  ],
  // These imports resolve only once the fifth game is laid over the source.
  ignore: ['tests/fifth-game/renderer/**'],
  project: ['{shared,electron,renderer,scripts,bin,tests}/**/*.{ts,js,svelte}'],
  compilers: { svelte },
  // The type of an exported function's parameter or result may be exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Named in strings: fonts that print resolves, tools that scripts run, a rival in a benchmark.
  ignoreDependencies: ['@expo-google-fonts/cinzel', 'dependency-cruiser', 'svelte-check', 'rot-js'],
  ignoreBinaries: ['micromamba', 'pdftotext', 'Xvfb', 'apt-get', 'wine', 'wineserver'],
};
