import { counted } from '#shared/kernel/words';
import type { GameUi } from '#renderer/games/game-ui';
import { host } from '#renderer/transport';
import { attempt, navigate } from '#renderer/ui';
import BeadString from './art/BeadString.svelte';
import TitleCover from './TitleCover.svelte';
import { CAMPAIGNS, HEROES, SETUP } from './routes';

function quickBattle(): Promise<void> {
  return attempt('start the battle', async () => {
    const commands = await host.fetchCode(() => import('./commands'));
    await commands.quickBattle();
  });
}

export const ui: GameUi = {
  game: 'battle',
  name: 'Boss battle',
  tagline: 'Count the beads. Time the wheel. Fell the giant.',
  players: '1 to 4 players',
  noun: 'fight',
  icon: 'crossed-swords',
  colour: '#2b7f92',
  endings: { victory: { label: 'Won' }, defeat: { label: 'Lost', lost: true } },
  start: () => import('./LibraryScreens.svelte'),
  match: () => import('./play/FightScreen.svelte'),
  replay: () => import('./play/ReplayScreen.svelte'),
  rules: () => import('./help/RulesDialog.svelte'),
  workshop: () => import('./workshop'),
  balance: () => import('./balance/screen'),
  printDrafts: async () => (await host.fetchCode(() => import('./commands'))).rosterDrafts(),
  page: () => import('./LibraryScreens.svelte'),
  listPages: ['heroes', 'campaigns'],
  commands: {
    'quick-battle': quickBattle,
    campaigns: () => navigate(CAMPAIGNS),
    heroes: () => navigate(HEROES),
  },
  titleArt: { Cover: TitleCover, Ornament: BeadString },
  homeEntries: [
    {
      name: 'Quick battle',
      icon: 'crossed-swords',
      note: 'Straight into a boss fight',
      open: quickBattle,
      prominent: true,
      startsMatch: true,
    },
    {
      name: 'Campaign',
      icon: 'path-distance',
      note: 'Learn the game, or follow a story',
      open: () => navigate(CAMPAIGNS),
      prominent: true,
    },
    {
      name: 'New battle',
      icon: 'treasure-map',
      note: 'Pick a foe and a party',
      open: () => navigate(SETUP),
      startsMatch: true,
    },
    { name: 'Heroes', icon: 'visored-helm', note: 'Make your own', open: () => navigate(HEROES) },
  ],
  otherMatches: {
    campaign: {
      name: 'Campaign',
      noun: 'campaign',
      icon: 'campfire',
      endings: { victory: { label: 'Completed' } },
      match: () => import('./campaign/CampaignScreen.svelte'),
    },
  },
  asChild: {
    name: 'Campaign battle',
    noun: 'battle',
    describeDeletion: ({ name, outcome }) =>
      outcome
        ? `The replay of “${name}” will be gone for good. Its campaign keeps the result.`
        : `“${name}” is the battle that its campaign is in the middle of. All that was played in it will be gone for good, and the party goes back to camp to begin it again.`,
  },
  describeImport({ heroes, matches: [match] }) {
    if (match?.game === 'campaign') return { what: `“${match.name}”`, route: CAMPAIGNS };
    const [first, second] = heroes;
    if (!first) return undefined;
    const what = second ? counted(heroes.length, 'hero', 'heroes') : `“${first.build.name}”`;
    return { what, route: HEROES };
  },
};
