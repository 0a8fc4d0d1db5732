import { DEFAULT_GAME } from '#shared/protocol/released-names';
import { findUi, GAME_UIS, uiOf, type GameUi } from '#renderer/games/catalog';
import {
  attempt,
  currentRoute,
  gameOf,
  navigate,
  onCommand,
  openAbout,
  openCredits,
  openPrint,
  openRules,
  openSettings,
  toast,
} from '#renderer/ui';
import { exportMatch } from '#renderer/match/export-match';

function currentUi(): GameUi {
  return findUi(gameOf(currentRoute())) ?? uiOf(DEFAULT_GAME);
}

async function printGame(): Promise<void> {
  const current = currentUi();
  // The dialog can switch between games, so it gets the default game's drafts if this one has none.
  const { game, printDrafts } = current.printDrafts ? current : uiOf(DEFAULT_GAME);
  openPrint({ game, drafts: (await printDrafts?.()) ?? [], firstShown: current.game });
}

function exportWhatIsOpen(): void {
  const route = currentRoute();
  if ('matchId' in route) void exportMatch(route.matchId, currentUi().noun);
  else toast('Open a saved game, or pick a hero of your roster, to export it.');
}

/** Registers the default handler of each menu command. Call it first, so that screens override it. */
export function registerCommands(): void {
  for (const { game, commands = {} } of GAME_UIS) {
    onCommand(`new-${game}`, () => navigate({ screen: 'start', game }));
    for (const [command, handler] of Object.entries(commands)) onCommand(command, handler);
  }
  onCommand('home', () => navigate({ screen: 'home' }));
  onCommand('saved-fights', () => navigate({ screen: 'saves' }));
  onCommand('tables', () => navigate({ screen: 'tables' }));
  onCommand('workshop', () => navigate({ screen: 'workshop', game: currentUi().game }));
  onCommand('balance', () => navigate({ screen: 'balance', game: currentUi().game }));
  onCommand('save', () => toast('There is nothing to save here: play is saved as it happens.'));
  onCommand('export', exportWhatIsOpen);
  onCommand('print', () => attempt('open the print dialog', printGame));
  onCommand('settings', openSettings);
  onCommand('rules', () => openRules());
  onCommand('about', openAbout);
  onCommand('credits', openCredits);
}
