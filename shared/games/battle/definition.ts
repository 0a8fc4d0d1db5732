import type { GameDefinition } from '#shared/games/definition';

export const battle: GameDefinition = {
  id: 'battle',
  menu: [
    {
      menu: 'file',
      command: 'quick-battle',
      label: '&Quick battle',
      accelerator: 'CmdOrCtrl+Shift+N',
    },
    { menu: 'file', command: 'new-battle', label: '&New battle…', accelerator: 'CmdOrCtrl+N' },
    { menu: 'view', command: 'campaigns', label: '&Campaigns', accelerator: 'CmdOrCtrl+Shift+C' },
    { menu: 'view', command: 'heroes', label: 'H&eroes', accelerator: 'CmdOrCtrl+Shift+E' },
  ],
  rules: async () => [
    (await import('./game')).battleModule,
    (await import('./campaign/game')).campaignModule,
  ],
  content: async () => (await import('./editing/model')).battleModel,
  simulation: async () => (await import('./simulation/spec')).battleSpec,
  otherSimulations: {
    campaign: async () => (await import('./simulation/campaign')).campaignSpec,
  },
  print: async () => (await import('./print')).battlePrint,
};
