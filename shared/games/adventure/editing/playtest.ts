import { exitsOf, LIMITS, storySchema } from '..';
import type { AdventureContent, AdventureSetup, Passage, Story } from '..';
import { needsOf } from '#shared/content/editing/links';
import { itemsOf, type Item } from '#shared/content/editing/model';
import { adventureModel } from './model';

export type StartingPoint = NonNullable<AdventureSetup['from']>;

function after({ event, flags, items, xp }: StartingPoint, passage: Passage): StartingPoint {
  const kept = [...items];
  for (const id of passage.takes) if (kept.includes(id)) kept.splice(kept.indexOf(id), 1);
  return {
    event,
    flags: [...new Set([...flags, ...passage.sets])],
    items: [...kept, ...passage.gives],
    xp: xp + passage.xp,
  };
}

/** The flags, items and XP that a party has on reaching an event by the shortest path. */
export function startingPointAt(
  story: Story,
  { monsters }: AdventureContent,
  id: string,
): StartingPoint {
  const bare = (event: string): StartingPoint => ({ event, flags: [], items: [], xp: 0 });
  const arrivals = new Map([[story.start, bare(story.start)]]);
  for (const arrival of arrivals.values()) {
    const event = story.events.find((other) => other.id === arrival.event);
    if (!event) continue;
    const here = after(arrival, event);
    const foes = (event.encounter?.foes ?? []).slice(0, LIMITS.monsters);
    for (const foe of foes) here.xp += monsters.find((one) => one.id === foe.monster)?.xp ?? 0;
    for (const { branch, choice } of exitsOf(event)) {
      if (branch.to === undefined || arrivals.has(branch.to)) continue;
      // Assume that the party has the flags and item that the choice requires.
      const { if: needed = [], item } = event.choices[choice ?? -1] ?? {};
      const items = item === undefined || here.items.includes(item) ? [] : [item];
      const able = { ...here, flags: [...here.flags, ...needed], items: [...here.items, ...items] };
      arrivals.set(branch.to, { ...after(able, branch), event: branch.to });
    }
  }
  return arrivals.get(id) ?? bare(id);
}

/** The item itself if it is a story; otherwise the first story that uses it. */
export function storyWith(content: AdventureContent, { kind, value }: Item): Story | undefined {
  if (kind === 'stories') return content.stories.find(({ id }) => id === value.id);
  const all = itemsOf(adventureModel, content);
  return content.stories.find(({ id }) =>
    needsOf(adventureModel, all, [{ kind: 'stories', id }]).some(
      (need) => need.kind === kind && need.value.id === value.id,
    ),
  );
}

/** A story of one fight, in which a hero, a monster, an item or a ruleset takes part. */
export function sparringStory(content: AdventureContent, { kind, value }: Item): Story | null {
  const idOf = (wanted: string, usual?: string) => (kind === wanted ? value.id : usual);
  const [model] = content.stories;
  const others = model?.party ?? [];
  const party = kind === 'heroes' && !others.includes(value.id) ? [value.id, ...others] : others;
  const typical = content.monsters.toSorted((a, b) => a.hp - b.hp)[content.monsters.length >> 1];
  const foes = Array.from({ length: kind === 'monsters' ? 1 : 2 }, () => ({
    monster: idOf('monsters', typical?.id),
  }));
  const gives = kind === 'items' ? [value.id] : [];
  const story = storySchema.safeParse({
    ...{ id: 'sparring', name: 'Sparring', start: 'fight', defeat: 'lost' },
    ruleset: idOf('rulesets', model?.ruleset),
    party: party.slice(0, LIMITS.party),
    events: [
      {
        id: 'fight',
        name: 'Sparring',
        image: 'beach',
        gives,
        encounter: { foes, victory: { to: 'won' } },
      },
      { id: 'won', name: 'Won', image: 'dawn', ending: 'success' },
      { id: 'lost', name: 'Lost', image: 'grave', ending: 'failure' },
    ],
  });
  return story.data ?? null;
}
