import { Findings, noSuch, pictureOfIcon, type Finding } from '../../../kernel';
import { FIGURES, HERO_FIGURES, SCENES } from '../pictures';
import type { AdventureContent, Choice, Hero, Story, StoryEvent } from '../schema';
import { findFeature } from './book';
import { exitsOf } from './links';
import { surveyStory } from './survey';

const PICTURES = { image: SCENES, figure: [...FIGURES, ...HERO_FIGURES] };

function inspectPicture(key: keyof typeof PICTURES, picture: string, findings: Findings): void {
  const known: readonly string[] = PICTURES[key];
  if (known.includes(picture) || pictureOfIcon(picture) !== null) return;
  const cause = picture === '' ? 'none is chosen' : noSuch(key, picture, known);
  findings.at(key).warning(`missing picture: ${cause}`);
}

function inspectIds(noun: string, ids: readonly string[], at: (index: number) => Findings): void {
  ids.forEach((id, index) => {
    if (ids.indexOf(id) < index) at(index).error(`the ${noun} \`${id}\` is here twice`);
  });
}

function inspectChoice({ feature, check }: Choice, party: readonly Hero[], place: Findings): void {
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

function inspectLink(to: string | undefined, ids: ReadonlySet<string>, place: Findings): void {
  if (to !== undefined && !ids.has(to)) place.error(`broken link: ${noSuch('event', to, ids)}`);
}

function inspectEvent(event: StoryEvent, party: readonly Hero[], findings: Findings): void {
  const { image, figure, choices, encounter, ending } = event;
  inspectPicture('image', image, findings);
  if (figure) inspectPicture('figure', figure, findings);
  choices.forEach((choice, index) => {
    inspectChoice(choice, party, findings.at('choices', index, 'feature'));
  });
  if (choices.length > 0 && (encounter ?? ending)) {
    findings.at('choices').warning('an encounter or an ending never offers its choices');
  }
  if (encounter && ending) findings.at('encounter').warning('an ending never starts its encounter');
}

function inspectStory(story: Story, { heroes }: AdventureContent, findings: Findings): void {
  const { events, start, defeat } = story;
  const ids = events.map(({ id }) => id);
  const known = new Set(ids);
  const party = story.party.flatMap((id) => heroes.find((hero) => hero.id === id) ?? []);
  const atEvent = (index: number): Findings =>
    findings.at('events', index).about(`event “${events[index]!.name}”`);

  inspectIds('hero', story.party, (index) => findings.at('party', index));
  inspectIds('id', ids, (index) => atEvent(index).at('id'));
  inspectLink(start, known, findings.at('start'));
  inspectLink(defeat, known, findings.at('defeat'));
  const last = events.find(({ id }) => id === defeat);
  if (last && last.ending !== 'failure') {
    findings
      .at('defeat')
      .error(`a fallen party comes to “${last.name}”, which must end in failure`);
  }
  events.forEach((event, index) => {
    inspectEvent(event, party, atEvent(index));
    for (const { branch, path } of exitsOf(event)) {
      inspectLink(branch.to, known, atEvent(index).at(...path, 'to'));
    }
  });
  // One broken link cuts off all that follows it, and that would bury the cause.
  const links = [start, ...events.flatMap(exitsOf).flatMap(({ branch }) => branch.to ?? [])];
  if (links.every((id) => known.has(id))) surveyStory(story, atEvent);
}

function inspectHero({ figure, features }: Hero, findings: Findings): void {
  inspectPicture('figure', figure, findings);
  const ids = features.map(({ id }) => id);
  inspectIds('feature', ids, (index) => findings.at('features', index, 'id'));
  const hasWeapon = features.some(
    (feature) => feature.type === 'attack' && !feature.uses && !feature.needs_opening,
  );
  if (!hasWeapon) findings.at('features').error('a hero needs an attack that can always be made');
}

/** What the schemas cannot see. Errors would break play; warnings are for the writer. */
export function inspectContent(content: AdventureContent): Finding[] {
  const findings = new Findings();
  content.stories.forEach((story, at) => inspectStory(story, content, findings.at('stories', at)));
  content.heroes.forEach((hero, at) => inspectHero(hero, findings.at('heroes', at)));
  content.monsters.forEach(({ figure }, at) => {
    inspectPicture('figure', figure, findings.at('monsters', at));
  });
  return findings.all;
}
