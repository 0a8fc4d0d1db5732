import {
  previewInput,
  type BattleInput,
  type BattleView,
  type Bead,
  type ContentIndex,
  type Preview,
} from '#shared/games/battle';
import { capitalised, type Refusal, type Seat } from '#shared/kernel';
import { belongingOf, deedName } from '../gear';
import { chronicleAt, extend, type LogLine } from '../playback/chronicle';
import { sketchEvents, type Sketch } from './sketch';

/** An input that has not been sent, with exactly what it would do. */
export interface Plan extends Preview {
  input: BattleInput;
  name: string;
  icon: string | undefined;
  beads: readonly Bead[];
  lines: LogLine[];
  sketch: Sketch;
}

/** The title, the path and the landing already say these. */
const UNSAID = ['action_taken', 'reacted', 'turn_ended', 'attack_made', 'moved', 'beads_discarded'];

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
  const item = taken?.item ? belongingOf(lookup, taken.item) : undefined;
  const lines = extend(lookup, chronicleAt(view), events).log.filter(({ index }) => {
    const event = events[index];
    const forced = event?.type === 'moved' && event.manner !== 'walk';
    return forced || !UNSAID.includes(event?.type ?? '');
  });
  return {
    ...preview,
    input,
    name: taken
      ? deedName(lookup, taken)
      : input.type === 'reaction'
        ? capitalised(input.reaction)
        : '',
    icon: item?.icon ?? action?.icon,
    beads: action?.beads ?? [],
    lines,
    sketch: sketchEvents(lookup, [view, after], events, gait),
  };
}

/** Whether all that it does can be said beneath the board. */
export function isBrief(plan: Plan): boolean {
  return plan.lines.length <= 2;
}
