import { valueAt, type Path } from '#shared/content/editing';
import { FIGURES, HERO_FIGURES, SCENES } from '#shared/games/adventure';
import type { AdventureContent, Story } from '#shared/games/adventure';
import { capitalised, pictureOfIcon } from '#shared/kernel';
import type { FormStyle, OpenItem, Option, Wording } from '#renderer/workshop/session/form-style';

const WORDING: Record<string, Wording> = {
  image: { label: 'Picture' },
  figure: { absent: 'Nobody' },
  speaker: { absent: 'Narrator' },
  if: { label: 'Only if all are set' },
  unless: { label: 'Not if any is set' },
  sets: { label: 'Sets flags' },
  warned_by: { label: 'No ambush if any is set' },
  hurts: { hint: 'Dice, off every hero. It never fells one.', absent: 'Dice, as 1d6' },
  heals: { absent: 'Dice, as 1d6' },
  rests: { label: 'A full rest' },
  once: { label: 'Only once' },
  feature: { label: 'Skill', hint: 'The feature of a hero that it calls on.' },
  item: { label: 'Needs item' },
  wounds: { hint: 'Hit points that it has lost already.' },
  again: { label: 'On coming back', hint: 'Told in place of the lines.' },
  ending: { absent: 'Not an ending' },
  defeat: { label: 'A fallen party comes to' },
  start: { label: 'Starts at' },
  recovers: { label: 'Recovers after' },
};

const LINKS: Record<string, string> = {
  result: 'Leads to',
  failure: 'Failing leads to',
  victory: 'Victory leads to',
};

function wording(_open: OpenItem, path: Path): Wording | undefined {
  const [holder, key] = [String(path.at(-2)), String(path.at(-1))];
  if (key === 'to') return { label: LINKS[holder], absent: 'Stays here' };
  if (key === 'text')
    return { label: path.at(-3) === 'choices' ? `Choice ${Number(holder) + 1}` : 'Words' };
  return Object.hasOwn(WORDING, key) ? WORDING[key] : undefined;
}

function pictures(ids: readonly string[], present: unknown): Option[] {
  const own = typeof present === 'string' && pictureOfIcon(present) ? [present] : [];
  return [
    ...ids.map((value) => ({ value, label: capitalised(value.replaceAll('_', ' ')) })),
    ...own.map((value) => ({ value, label: 'Your own' })),
  ];
}

const collator = new Intl.Collator();
let latest = { events: [] as Story['events'], options: [] as Option[] };

/** The same list for as long as the names stay, so that no menu of events is drawn again. */
function eventOptions(events: Story['events']): Option[] {
  const before = latest.events;
  const isSame =
    events.length === before.length &&
    events.every(({ id, name }, at) => id === before[at]!.id && name === before[at]!.name);
  if (isSame) return latest.options;
  const byId = new Map(
    events.map(({ id, name }): [string, Option] => [id, { value: id, label: name }]),
  );
  for (const old of latest.options) {
    if (byId.get(String(old.value))?.label === old.label) byId.set(String(old.value), old);
  }
  const options = [...byId.values()].sort((a, b) => collator.compare(a.label, b.label));
  latest = { events, options };
  return options;
}

function options(
  { value, content }: OpenItem,
  path: Path,
  usual: Option[] | null,
): Option[] | null {
  const { events, party } = value as Story;
  switch (path.at(-1)) {
    case 'image':
      return pictures(SCENES, valueAt(value, path));
    case 'figure':
      return pictures([...FIGURES, ...HERO_FIGURES], valueAt(value, path));
    case 'to':
    case 'start':
    case 'defeat':
      return eventOptions(events);
    case 'feature': {
      const heroes = (content as AdventureContent).heroes.filter(({ id }) => party.includes(id));
      const skills = heroes.flatMap(({ name: hero, features }) =>
        features.flatMap(({ type, id, name }) =>
          type === 'skill' ? { value: id, label: `${hero}: ${name}` } : [],
        ),
      );
      return skills.filter(
        (skill, at) => skills.findIndex((one) => one.value === skill.value) === at,
      );
    }
    default:
      return usual;
  }
}

export const forms: FormStyle = {
  wording,
  options,
  keywords: {
    kind: { go: 'Move on', look: 'Look about', talk: 'Talk', rest: 'Rest', fight: 'Fight' },
    opening: { even: 'Even', ambush: 'Monsters ambush', surprise: 'Monsters surprised' },
  },
  widgets: { gives: 'tally', takes: 'tally' },
  folded: (_row, keys) => keys.filter((key) => ['if', 'unless', 'item'].includes(key)),
};
