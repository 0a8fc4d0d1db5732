import { valueAt, type Path } from '#shared/content/editing';
import { MOMENTS, type BattleContent, type Moment, type Speaker } from '#shared/games/battle';
import type { OpenItem } from '#renderer/workshop/session/form-style';
import { lookupOf } from '../content/lookup';

/** The `when` of the trigger that a place is in. */
export function momentAt({ value }: OpenItem, path: Path): Moment | undefined {
  const list = path.lastIndexOf('triggers');
  if (list < 0) return undefined;
  return valueAt(value, [...path.slice(0, list + 2), 'when']) as Moment | undefined;
}

/** How the rules text at a place in the open item speaks of its bearer and its target. */
export function speakerAt(open: OpenItem, path: Path): Speaker {
  const lookup = lookupOf((open.lastValid?.content ?? open.content) as BattleContent);
  const { kind } = open.ref;
  const voice =
    kind === 'monsters' || kind === 'rules' ? 'it' : kind === 'conditions' ? 'bearer' : 'you';
  const when = momentAt(open, path);
  const target = when ? MOMENTS[when] : path[0] === 'parts' ? 'the attacker' : undefined;
  return { lookup, voice, target };
}
