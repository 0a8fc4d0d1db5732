import {
  creatureById,
  paidReactionOptions,
  previewInput,
  type BattleEvent,
  type BattleInput,
  type BattleView,
  type CostBead,
  type ContentIndex,
  type Preview,
} from '#shared/games/battle';
import { capitalised, listed, type Refusal, type Seat } from '#shared/kernel';
import { gearInfoOf, actionName } from '../../content/gear';
import { emptyLogAt, extendLog, type LogLine } from '../playback/log';
import { annotateEvents, type Annotations } from './annotations';

/** An input that has not been sent, with exactly what it would do. */
export interface Plan extends Preview {
  input: BattleInput;
  name: string;
  icon: string | undefined;
  beads: readonly CostBead[];
  /** The damage in one sentence, if a trigger has a hand in it. */
  upshot: string | null;
  lines: LogLine[];
  annotations: Annotations;
}

/** Events that the preview already shows as its title, path or wheel landing. */
const OMITTED_EVENTS = [
  'action_taken',
  'reacted',
  'turn_ended',
  'attack_made',
  'moved',
  'beads_discarded',
];

/** Such as "Hits for 1; you take 1 from Thorns." */
function upshotOf(after: BattleView, seat: Seat, events: readonly BattleEvent[]): string | null {
  const triggers = events.flatMap((event) => (event.type === 'triggered' ? event.name : []));
  const harm = events.filter((event) => event.type === 'damaged');
  if (!harm.some(({ cause }) => triggers.includes(cause.name))) return null;
  const blows = harm.filter(({ cause }) => cause.by === seat && !triggers.includes(cause.name));
  const clauses = harm.map((event) => {
    const { amount, cause } = event;
    const { id, name } = creatureById(after, event.creature);
    if (id === seat) return `you take ${amount} from ${cause.name}`;
    if (!blows.includes(event)) return `${name} takes ${amount} from ${cause.name}`;
    return `hits ${blows.length > 1 ? `${name} ` : ''}for ${amount}`;
  });
  return `${capitalised(clauses.join('; '))}.`;
}

function answerName(lookup: ContentIndex, view: BattleView, input: BattleInput): string {
  if (input.type === 'keep') return `Keep ${listed(input.beads)}`;
  if (input.type !== 'reaction') return '';
  const offer = paidReactionOptions(lookup, view).find(
    (one) => one.input.reaction === input.reaction,
  );
  return offer?.trigger.name ?? capitalised(input.reaction);
}

export function planOf(
  lookup: ContentIndex,
  view: BattleView,
  seat: Seat,
  input: BattleInput,
  gait: 'near' | 'far' = 'near',
): Plan | Refusal {
  const preview = previewInput(lookup, view, seat, input);
  if ('reason' in preview) return preview;
  const { events, after } = preview;
  const action = input.type === 'action' ? lookup.actions.find(input.action) : undefined;
  const taken = events.find((event) => event.type === 'action_taken');
  const item = taken?.item ? gearInfoOf(lookup, taken.item) : undefined;
  const lines = extendLog(lookup, emptyLogAt(view), events).log.filter(({ index }) => {
    const event = events[index];
    const forced = event?.type === 'moved' && event.manner !== 'walk';
    return forced || !OMITTED_EVENTS.includes(event?.type ?? '');
  });
  return {
    ...preview,
    input,
    name: taken ? actionName(lookup, taken) : answerName(lookup, view, input),
    icon: item?.icon ?? action?.icon,
    beads: events.flatMap((event) =>
      event.type === 'beads_discarded' && event.creature === seat ? event.beads : [],
    ),
    upshot: upshotOf(after, seat, events),
    lines,
    annotations: annotateEvents(lookup, [view, after], events, gait),
  };
}

/** Whether the plan's log lines fit in the preview bar. */
export function isBrief(plan: Plan): boolean {
  return plan.lines.length <= 2 && !plan.upshot;
}
