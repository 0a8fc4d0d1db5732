/** `from` may import no project file but those under `allowed`. */
const layer = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: '^(shared|electron|renderer|scripts|bin|tests|data)/', pathNot: allowed },
});

/** Only files under `owners` may import the package. */
const reserved = (name, owners) => ({
  name: `${name}-stays-in-its-place`,
  severity: 'error',
  from: { pathNot: owners },
  to: { path: `(^|node_modules/)(@types/)?${name}(/|$)`, dependencyTypesNot: ['local'] },
});

const BASICS = '^shared/(kernel|tabletop)/';
const PLATFORM = '^shared/(kernel|tabletop|content|simulation|print|protocol)/';
const SERVICES = '^electron/(host|storage|network|threads|workers|print|cli)/';
const CATALOG = '^(shared|electron|renderer)/games/catalog\\.ts$';
const A_GAME = '^(shared|electron|renderer)/games/[^/]+/';

export default {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: { pathNot: CATALOG },
      // A game uses screens and services that look games up in a catalog.
      to: { circular: true, viaOnly: { pathNot: CATALOG } },
    },
    { name: 'every-import-exists', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'only-catalogs-import-games',
      severity: 'error',
      from: { pathNot: [A_GAME, CATALOG] },
      to: { path: A_GAME },
    },
    {
      name: 'games-keep-apart',
      severity: 'error',
      from: { path: '^[^/]+/games/([^/]+)/' },
      to: { path: A_GAME, pathNot: '^[^/]+/games/$1/' },
    },
    layer('kernel-stands-alone', '^shared/kernel/', '^shared/kernel/'),
    layer('tabletop-needs-only-the-kernel', '^shared/tabletop/', BASICS),
    layer('content-needs-only-the-basics', '^shared/content/', [BASICS, '^shared/content/']),
    layer('the-platform-needs-only-itself', PLATFORM, PLATFORM),
    layer('rules-need-no-catalog', '^shared/games/[^/]+/', '^shared/(?!games/catalog)'),
    layer('shared-needs-only-shared', '^shared/', '^shared/'),
    layer(
      'services-run-without-windows',
      [SERVICES, '^electron/games/'],
      ['^shared/', SERVICES, '^electron/games/', '^scripts/electron-runtime'],
    ),
    layer('main-needs-no-screens', '^electron/(main|preload)/', '^(shared|electron)/'),
    layer('screens-need-only-shared', '^renderer/', '^(shared|renderer)/'),
    layer('the-bootstrap-stands-alone', '^(scripts|bin)/', '^(scripts|bin)/'),
    reserved('electron', '^electron/(main|preload)/'),
    reserved('better-sqlite3', '^electron/storage/'),
    reserved('konva', '^renderer/board/'),
    {
      name: 'no-node-in-shared-or-screens',
      severity: 'error',
      from: { path: '^(shared|renderer)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'the-bootstrap-needs-no-packages',
      severity: 'error',
      from: { path: '^(scripts|bin)/' },
      to: { path: 'node_modules/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'node', 'browser', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
