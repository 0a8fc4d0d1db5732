import {
  previewInput,
  type BattleInput,
  type BattleView,
  type CostBead,
  type ContentIndex,
  type Preview,
} from '#shared/games/battle';
import { capitalised, type Refusal, type Seat } from '#shared/kernel';
import { gearInfoOf, actionName } from '../../content/gear';
import { emptyLogAt, extendLog, type LogLine } from '../playback/log';
import { annotateEvents, type Annotations } from './annotations';

/** An input that has not been sent, with exactly what it would do. */
export interface Plan extends Preview {
  input: BattleInput;
  name: string;
  icon: string | undefined;
  beads: readonly CostBead[];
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
    name: taken
      ? actionName(lookup, taken)
      : input.type === 'reaction'
        ? capitalised(input.reaction)
        : '',
    icon: item?.icon ?? action?.icon,
    beads: action?.beads ?? [],
    lines,
    annotations: annotateEvents(lookup, [view, after], events, gait),
  };
}

/** Whether the plan's log lines fit in the preview bar. */
export function isBrief(plan: Plan): boolean {
  return plan.lines.length <= 2;
}
