import { randomUUID } from 'node:crypto';
import type { Caller } from './fight';

const scenario = (id: string, more = {}) => {
  return {
    id,
    name: `Trial ${id}`,
    map: 'cell',
    monsters: [{ monster: 'straw' }],
    party: ['brannoch'],
    ...more,
  };
};

/** A campaign whose foe stands next to the first hero and falls to one blow. */
export const TRIAL_PACK = {
  items: [
    {
      id: 'tonic',
      name: 'Tonic',
      kind: 'consumable',
      price: 31,
      target: 'friend',
      effects: [{ action: 'heal', amount: 1 }],
    },
    {
      id: 'crown',
      name: 'Crown',
      kind: 'accessory',
      price: 140,
      stats: { power: 3 },
      campaign_only: true,
    },
  ],
  monsters: [
    {
      id: 'straw',
      name: 'Straw',
      hp: 1,
      beads: { red: 1 },
      states: { sway: { speed: 0, transitions: { red: 'sway' } } },
    },
  ],
  maps: [
    {
      id: 'cell',
      name: 'Cell',
      rows: ['.....', '.....', '.....'],
      hero_spawns: [
        [1, 1],
        [0, 0],
      ],
      monster_spawns: [[2, 1]],
    },
  ],
  scenarios: [scenario('one'), scenario('two'), scenario('three')],
  campaigns: [
    {
      id: 'trial',
      name: 'Trial of Straw',
      starting_gold: 70,
      press_on_gold: 15,
      epilogue: 'All the straw is threshed.',
      chapters: [
        {
          name: 'First',
          shop: ['tonic', 'crown'],
          battles: [
            {
              scenario: 'one',
              xp: 250,
              gold: 100,
              aftermath: 'It was only straw.',
              objectives: [
                { kind: 'all_stand', gold: 25 },
                { kind: 'find_treasure', gold: 40 },
              ],
              treasure: [{ at: [0, 2], gold: 7, item: 'bow' }],
            },
            { scenario: 'two', xp: 450, gold: 50 },
          ],
        },
        {
          name: 'Second',
          shop: ['maul'],
          battles: [{ scenario: 'three', linked: true, gold: 200, loot: ['crown'] }],
        },
      ],
    },
  ],
};

export const TRIAL_FILES = { 'trial.json': JSON.stringify(TRIAL_PACK) };

export function request(id: string, input: unknown, seat = 'party') {
  return { id, seat, input, inputId: randomUUID() };
}

export function winningBlow(battle: string) {
  return request(battle, { type: 'action', action: 'attack', target: 'straw' }, 'ana');
}

export async function startTrial(caller: Caller, campaign = 'trial'): Promise<string> {
  const attributes = { str: 5, dex: 2, mnd: 2, spr: 3 };
  const ana = { name: 'Ana', class: 'warden', attributes, gear: { weapon: 'dagger' } };
  return (await caller.call('campaigns.start', { campaign, name: 'Trial', heroes: [ana] })).id;
}

export async function viewOf(caller: Caller, id: string) {
  return (await caller.call('matches.open', { id })).update.view;
}
