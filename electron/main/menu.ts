import { Menu, type MenuItemConstructorOptions } from 'electron';
import { GAMES } from '#shared/games/catalog';
import type { MenuEntry } from '#shared/games/definition';
import type { MenuCommand, Notice } from '#shared/protocol';
import { CHANNELS } from '#shared/protocol/wire';
import { openLog } from './log';
import { frontWindow, loadedPage, showWindow } from './window';

const separator: MenuItemConstructorOptions = { type: 'separator' };

/** These commands go to the focused window. The others navigate, in the main window. */
const IN_PLACE: MenuCommand[] = [
  'import',
  'import-folder',
  'export',
  'print',
  'save',
  'undo',
  'redo',
  'settings',
  'rules',
  'about',
  'credits',
  'back-up',
];

/** The renderer handles the command, so the same code serves browsers, which have no menu. */
function command(id: MenuCommand, label: string, accelerator?: string): MenuItemConstructorOptions {
  const notice: Notice = { type: 'menu', command: id };
  const click = async (): Promise<void> => {
    const contents = await loadedPage((IN_PLACE.includes(id) && frontWindow()) || showWindow());
    // A page may open a file picker only after a user's gesture, which this click is.
    if (id.startsWith('import')) await contents.executeJavaScript('', true);
    contents.send(CHANNELS.notice, notice);
  };
  return { id, label, accelerator, click };
}

function gameEntries(menu: MenuEntry['menu']): MenuItemConstructorOptions[] {
  return GAMES.flatMap((game) => game.menu)
    .filter((entry) => entry.menu === menu)
    .map((entry) => command(entry.command, entry.label, entry.accelerator));
}

/** The recovery page takes none of the commands. */
export function enableCommands(enabled: boolean): void {
  const menus = Menu.getApplicationMenu()?.items ?? [];
  for (const item of menus.flatMap(({ submenu }) => submenu?.items ?? [])) {
    if (item.id) item.enabled = enabled;
  }
}

export function installMenu(): void {
  const isMac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    {
      label: '&File',
      submenu: [
        ...gameEntries('file'),
        separator,
        command('saved-fights', '&Open a saved game…', 'CmdOrCtrl+O'),
        command('save', 'Sa&ve', 'CmdOrCtrl+S'),
        separator,
        command('import', '&Import…', 'CmdOrCtrl+I'),
        command('import-folder', 'Import a &folder…'),
        command('export', '&Export…', 'CmdOrCtrl+E'),
        command('print', '&Print and play…', 'CmdOrCtrl+P'),
        separator,
        command('back-up', '&Back up…'),
        command('restore', '&Restore…'),
        separator,
        command('settings', '&Settings', 'CmdOrCtrl+,'),
        separator,
        isMac ? { role: 'close' } : { role: 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        command('undo', '&Undo', 'CmdOrCtrl+Z'),
        command('redo', '&Redo', 'CmdOrCtrl+Shift+Z'),
        separator,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        command('home', '&Home', 'CmdOrCtrl+Shift+H'),
        ...gameEntries('view'),
        command('workshop', '&Workshop', 'CmdOrCtrl+Shift+K'),
        command('balance', '&Balance', 'CmdOrCtrl+Shift+B'),
        command('tables', 'Shared &tables'),
        separator,
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'resetZoom' },
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    isMac
      ? { role: 'windowMenu' }
      : { label: '&Window', submenu: [{ role: 'minimize' }, { role: 'close' }] },
    {
      label: '&Help',
      role: 'help',
      submenu: [
        command('rules', '&Rules', 'F1'),
        separator,
        { id: 'log', label: 'Open the &log', click: openLog },
        separator,
        command('credits', '&Credits'),
        command('about', '&About Beadwheel'),
      ],
    },
  ];
  if (isMac) template.unshift({ role: 'appMenu' });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
