import { noSuch, pictureOfIcon, suggest } from '../../../kernel';
import { FIGURES, HERO_FIGURES, SCENES } from '../pictures';
import type { AdventureContent, Choice, Hero, Story, StoryEvent } from '../schema';
import { findFeature } from './book';
import { exitsOf } from './links';
import { surveyStory } from './survey';
import { error, under, warning, type Finding } from './findings';

const ALL_FIGURES = [...FIGURES, ...HERO_FIGURES];

function inspectPicture(key: string, picture: string, known: readonly string[]): Finding[] {
  if (known.includes(picture) || pictureOfIcon(picture) !== null) return [];
  const near = suggest(picture, known);
  const cause = picture === '' ? 'none is chosen' : `there is no ${key} \`${picture}\``;
  return [warning([key], `missing picture: ${cause}${near ? `; did you mean \`${near}\`?` : ''}`)];
}

function inspectIds(noun: string, ids: readonly string[]): Finding[] {
  return ids.flatMap((id, index) =>
    ids.indexOf(id) < index ? error([index], `the ${noun} \`${id}\` is here twice`) : [],
  );
}

function inspectChoice({ feature, check }: Choice, party: readonly Hero[]): Finding[] {
  if (feature === undefined) {
    return check ? [error(['feature'], 'a check needs a `feature`: the skill that makes it')] : [];
  }
  const found = findFeature(party, feature)?.feature;
  if (found?.type === 'skill') return [];
  if (found) return [error(['feature'], `${found.name} is for fights; a choice needs a skill`)];
  const ids = party.flatMap(({ features }) => features.map(({ id }) => id));
  return [error(['feature'], `the party has ${noSuch('feature', feature, ids)}`)];
}

function inspectLink(to: string, ids: ReadonlySet<string>, ...path: Finding['path']): Finding[] {
  return ids.has(to) ? [] : [error(path, `broken link: ${noSuch('event', to, ids)}`)];
}

function inspectEvent(event: StoryEvent, ids: ReadonlySet<string>, party: Hero[]): Finding[] {
  const { image, figure, choices, encounter, ending } = event;
  const isIdle = choices.length > 0 && (encounter ?? ending) !== undefined;
  return [
    ...inspectPicture('image', image, SCENES),
    ...(figure ? inspectPicture('figure', figure, ALL_FIGURES) : []),
    ...choices.flatMap((choice, index) => under(['choices', index], inspectChoice(choice, party))),
    ...exitsOf(event).flatMap(({ branch: { to }, path }) =>
      to === undefined ? [] : inspectLink(to, ids, ...path, 'to'),
    ),
    ...(isIdle ? [warning(['choices'], 'an encounter or an ending never offers its choices')] : []),
    ...(encounter && ending
      ? [warning(['encounter'], 'an ending never starts its encounter')]
      : []),
  ];
}

function inspectStory(story: Story, { heroes }: AdventureContent): Finding[] {
  const { events, start, defeat } = story;
  const ids = new Set(events.map(({ id }) => id));
  const party = story.party.flatMap((id) => heroes.find((hero) => hero.id === id) ?? []);
  const lastStop = events.find(({ id }) => id === defeat);
  const ownFindings = [
    ...events.flatMap((event, index) => under([index], inspectEvent(event, ids, party))),
    ...inspectIds(
      'id',
      events.map(({ id }) => id),
    ).map((finding) => ({ ...finding, path: [...finding.path, 'id'] })),
    ...surveyStory(story),
  ].map((finding) => {
    const { name } = events[Number(finding.path[0])]!;
    return { ...finding, message: `event “${name}”: ${finding.message}` };
  });
  return [
    ...under(['party'], inspectIds('hero', story.party)),
    ...inspectLink(start, ids, 'start'),
    ...inspectLink(defeat, ids, 'defeat'),
    ...(lastStop && lastStop.ending !== 'failure'
      ? [error(['defeat'], `a fallen party comes to “${lastStop.name}”, which must end in failure`)]
      : []),
    ...under(['events'], ownFindings),
  ];
}

function inspectHero({ figure, features }: Hero): Finding[] {
  const hasWeapon = features.some(
    (feature) => feature.type === 'attack' && !feature.uses && !feature.needs_opening,
  );
  return [
    ...inspectPicture('figure', figure, ALL_FIGURES),
    ...under(
      ['features'],
      inspectIds(
        'feature',
        features.map(({ id }) => id),
      ),
    ),
    ...(hasWeapon ? [] : [error(['features'], 'a hero needs an attack that can always be made')]),
  ];
}

/** What the schemas cannot see. Errors would break play; warnings are for the writer. */
export function inspectContent(content: AdventureContent): Finding[] {
  const each = <Item>(kind: string, items: Item[], inspect: (item: Item) => Finding[]) =>
    items.flatMap((item, index) => under([kind, index], inspect(item)));
  return [
    ...each('stories', content.stories, (story) => inspectStory(story, content)),
    ...each('heroes', content.heroes, inspectHero),
    ...each('monsters', content.monsters, ({ figure }) =>
      inspectPicture('figure', figure, ALL_FIGURES),
    ),
  ];
}
