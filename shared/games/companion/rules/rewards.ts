import { clamp } from '#shared/kernel';
import { inEditions, type Position } from '../content-index';
import { LARGEST_TALLY, type Character, type Reward } from '../schema';
import type { Play } from './play';
import { addOnce, changeProgress, progressOf, removeOne, statusOf } from './progress';

export function stockEvent({ lookup, state }: Position, event: string, stocked: boolean): void {
  const deck = state.eventDecks[lookup.events.get(event).deck];
  deck.left = deck.left.filter((other) => other !== event);
  deck.drawn = deck.drawn.filter((other) => other !== event);
  if (stocked) deck.left.push(event);
}

export function unlockClass(position: Position, id: string): void {
  const { classes } = changeProgress(position.state);
  if (classes.includes(id)) return;
  classes.push(id);
  for (const event of position.lookup.classes.get(id).unlock_events ?? [])
    stockEvent(position, event, true);
}

/** The part of a reward that opens and closes the campaign's paths. */
export function advanceCampaign(position: Position, reward: Reward): void {
  const progress = changeProgress(position.state);
  progress.prosperity = Math.max(0, progress.prosperity + (reward.prosperity ?? 0));
  for (const name of reward.lost_achievements ?? []) removeOne(progress.achievements, name);
  progress.achievements.push(...(reward.achievements ?? []));
  addOnce(progress.unlocked, ...(reward.unlocks ?? []));
  addOnce(progress.blocked, ...(reward.blocks ?? []));
  addOnce(progress.designs, ...(reward.designs ?? []));
  for (const id of reward.classes ?? []) unlockClass(position, id);
}

/** The reward, with what it gives at random drawn. */
function drawn(play: Play, { random, ...reward }: Reward): Reward {
  if (!random) return reward;
  const { state, context } = play;
  const key = random === 'design' ? 'designs' : 'unlocks';
  const pool: { id: string }[] =
    random === 'design'
      ? inEditions(play, 'items').filter(
          (it) => it.random && !progressOf(state).designs.includes(it.id),
        )
      : inEditions(play, 'scenarios').filter((it) => it.random && statusOf(state, it) === 'locked');
  if (pool.length === 0) return reward;
  return { ...reward, [key]: [...(reward[key] ?? []), context.random('rewards').pick(pool).id] };
}

function pay(
  characters: Character[],
  { gold = 0, xp = 0, checks = 0, perks, shared_gold = 0 }: Reward,
): void {
  const add = (value: number, by: number): number => clamp(value + by, 0, LARGEST_TALLY);
  let left = shared_gold;
  // The poorest come first, so that the others make up what they cannot pay.
  for (const [index, character] of characters.toSorted((a, b) => a.gold - b.gold).entries()) {
    const share = Math.max(-character.gold, Math.ceil(left / (characters.length - index)));
    left -= share;
    character.gold = add(character.gold, gold + share);
    character.xp = add(character.xp, xp);
    character.checks = add(character.checks, checks);
    if (perks) character.extraPerks = add(character.extraPerks ?? 0, perks);
  }
}

/** A `looter` alone gets what would go to each character, and its items. */
export function applyReward(play: Play, promised: Reward, looter?: Character): void {
  const { state, context } = play;
  if (!Object.values(promised).some(Boolean)) return;
  const reward = structuredClone(drawn(play, promised));
  const progress = changeProgress(state);
  context.emit({ type: 'rewarded', reward });
  pay(looter ? [looter] : state.characters, reward);
  state.reputation += reward.reputation ?? 0;
  advanceCampaign(play, reward);
  for (const event of reward.events ?? []) stockEvent(play, event, true);
  for (const item of reward.items ?? []) {
    if (looter && !looter.items?.includes(item)) (looter.items ??= []).push(item);
    else progress.stash.push(item);
  }
}
