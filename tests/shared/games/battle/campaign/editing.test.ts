import { expect, test } from 'vitest';
import { adviseOnCampaign, levelsAlong, moved } from '#shared/games/battle/editing/campaign';
import { lookup } from './fixtures';

const trial = lookup.campaigns.get('trial');
const order = ({ campaign }) =>
  campaign.chapters.map(({ battles }) => battles.map(({ scenario }) => scenario).join(' '));

test('a battle moves within its chapter and across its ends, and a chapter moves whole', () => {
  expect(order(moved(trial, { chapter: 0, battle: 0 }, 1))).toEqual(['two one', 'three']);
  expect(order(moved(trial, { chapter: 0, battle: 1 }, 1))).toEqual(['one', 'two three']);
  expect(moved(trial, { chapter: 1, battle: 0 }, -1).to).toEqual({ chapter: 0, battle: 2 });
  expect(order(moved(trial, { chapter: 1 }, -1))).toEqual(['three', 'one two']);
  expect(moved(trial, { chapter: 0, battle: 0 }, -1)).toBeNull();
  expect(moved(trial, { chapter: 1 }, 1)).toBeNull();
});

test('the outline knows the level before each battle, and warns of a linked first battle', () => {
  expect(levelsAlong(lookup, trial)).toEqual([1, 3, 5]);
  expect(adviseOnCampaign(trial, lookup)).toEqual([]);
  const [warning] = adviseOnCampaign(moved(trial, { chapter: 1 }, -1).campaign, lookup);
  expect(warning.path).toEqual(['chapters', 0, 'battles', 0, 'linked']);
});
