import { uiOf } from '#renderer/games/catalog';
import { host } from '#renderer/transport';
import {
  attempt,
  currentRoute,
  gameOf,
  navigate,
  onCommand,
  openAbout,
  openCredits,
  openRules,
  openSettings,
  toast,
} from '#renderer/ui';
import { exportMatch } from '#renderer/match/export-match';

function exportWhatIsOpen(): void {
  const route = currentRoute();
  if ('matchId' in route) void exportMatch(route.matchId, uiOf(gameOf(route)).noun);
  else toast('Open a saved game, or pick a hero of your roster, to export it.');
}

/** What the menu does unless a screen says otherwise. Call it before any screen exists. */
export function claimCommands(): void {
  const battle = () => host.fetchCode(() => import('#renderer/games/battle/commands'));
  onCommand('home', () => navigate({ screen: 'home' }));
  onCommand('quick-battle', () =>
    attempt('start the battle', async () => (await battle()).quickBattle()),
  );
  onCommand('new-battle', () => navigate({ screen: 'setup' }));
  onCommand('new-kingdoms', () => navigate({ screen: 'start', game: 'kingdoms' }));
  onCommand('new-adventure', () => navigate({ screen: 'start', game: 'adventure' }));
  onCommand('new-companion', () => navigate({ screen: 'start', game: 'companion' }));
  onCommand('saved-fights', () => navigate({ screen: 'saves' }));
  onCommand('tables', () => navigate({ screen: 'tables' }));
  onCommand('campaigns', () => navigate({ screen: 'campaigns' }));
  onCommand('heroes', () => navigate({ screen: 'heroes' }));
  onCommand('workshop', () => navigate({ screen: 'workshop', game: gameOf(currentRoute()) }));
  onCommand('balance', () => navigate({ screen: 'balance', game: gameOf(currentRoute()) }));
  onCommand('save', () => toast('There is nothing to save here: play is saved as it happens.'));
  onCommand('export', exportWhatIsOpen);
  onCommand('print', () =>
    attempt('open the print dialog', async () =>
      (await battle()).printAndPlay(gameOf(currentRoute())),
    ),
  );
  onCommand('settings', openSettings);
  onCommand('rules', () => openRules());
  onCommand('about', openAbout);
  onCommand('credits', openCredits);
}
