import type { Diagnostics, Inspectors } from '#shared/content/diagnostics';
import { noSuch, pictureOfIcon } from '#shared/kernel';
import { FIGURES, HERO_FIGURES, SCENES } from '../pictures';
import type { AdventureContent, Choice, Hero, Story, StoryEvent } from '../schema';
import { findFeature } from './story-index';
import { exitsOf, successorsOf } from './links';
import { inspectStoryGraph } from './story-graph';

const PICTURES = { image: SCENES, figure: [...FIGURES, ...HERO_FIGURES] };

function inspectPicture(
  key: keyof typeof PICTURES,
  picture: string,
  diagnostics: Diagnostics,
): void {
  const known: readonly string[] = PICTURES[key];
  if (known.includes(picture) || pictureOfIcon(picture) !== null) return;
  const cause = picture === '' ? 'none is chosen' : noSuch(key, picture, known);
  diagnostics.at(key).warning(`missing picture: ${cause}`);
}

function inspectIds(
  noun: string,
  ids: readonly string[],
  at: (index: number) => Diagnostics,
): void {
  ids.forEach((id, index) => {
    if (ids.indexOf(id) < index) at(index).error(`the ${noun} \`${id}\` is here twice`);
  });
}

function inspectChoice(
  { feature, check }: Choice,
  party: readonly Hero[],
  place: Diagnostics,
): void {
  const found = findFeature(party, feature)?.feature;
  if (feature === undefined) {
    if (check) place.error('a check needs a `feature`: the skill that makes it');
  } else if (!found) {
    const ids = party.flatMap(({ features }) => features.map(({ id }) => id));
    place.error(`the party has ${noSuch('feature', feature, ids)}`);
  } else if (found.type !== 'skill') {
    place.error(`${found.name} is for fights; a choice needs a skill`);
  }
}

function inspectLink(to: string | undefined, ids: ReadonlySet<string>, place: Diagnostics): void {
  if (to !== undefined && !ids.has(to)) place.error(`broken link: ${noSuch('event', to, ids)}`);
}

function inspectEvent(event: StoryEvent, party: readonly Hero[], diagnostics: Diagnostics): void {
  const { image, figure, choices, encounter, ending } = event;
  inspectPicture('image', image, diagnostics);
  if (figure) inspectPicture('figure', figure, diagnostics);
  choices.forEach((choice, index) => {
    inspectChoice(choice, party, diagnostics.at('choices', index, 'feature'));
  });
  if (choices.length > 0 && (encounter ?? ending)) {
    diagnostics.at('choices').warning('an encounter or an ending never offers its choices');
  }
  if (encounter && ending)
    diagnostics.at('encounter').warning('an ending never starts its encounter');
}

function inspectStory(story: Story, diagnostics: Diagnostics, { heroes }: AdventureContent): void {
  const { events, start, defeat } = story;
  const ids = events.map(({ id }) => id);
  const known = new Set(ids);
  const party = story.party.flatMap((id) => heroes.find((hero) => hero.id === id) ?? []);
  const atEvent = (index: number): Diagnostics =>
    diagnostics.at('events', index).about(`event “${events[index]!.name}”`);

  inspectIds('hero', story.party, (index) => diagnostics.at('party', index));
  inspectIds('id', ids, (index) => atEvent(index).at('id'));
  inspectLink(start, known, diagnostics.at('start'));
  inspectLink(defeat, known, diagnostics.at('defeat'));
  const last = events.find(({ id }) => id === defeat);
  if (last && last.ending !== 'failure') {
    diagnostics
      .at('defeat')
      .error(`a fallen party comes to “${last.name}”, which must end in failure`);
  }
  events.forEach((event, index) => {
    inspectEvent(event, party, atEvent(index));
    for (const { branch, path } of exitsOf(event)) {
      inspectLink(branch.to, known, atEvent(index).at(...path, 'to'));
    }
  });
  // A broken link makes all later events unreachable, and those warnings would hide the cause.
  const links = [start, ...events.flatMap(successorsOf)];
  if (links.every((id) => known.has(id))) inspectStoryGraph(story, atEvent);
}

function inspectHero({ figure, features }: Hero, diagnostics: Diagnostics): void {
  inspectPicture('figure', figure, diagnostics);
  const ids = features.map(({ id }) => id);
  inspectIds('feature', ids, (index) => diagnostics.at('features', index, 'id'));
  const hasWeapon = features.some(
    (feature) => feature.type === 'attack' && !feature.uses && !feature.needs_opening,
  );
  if (!hasWeapon)
    diagnostics.at('features').error('a hero needs an attack that can always be made');
}

/** Errors would break play; warnings are advice to the writer. */
export const INSPECTORS: Inspectors<AdventureContent> = {
  stories: inspectStory,
  heroes: inspectHero,
  monsters: ({ figure }, diagnostics) => inspectPicture('figure', figure, diagnostics),
};
