import { sumOf } from '#shared/kernel';
import { checkMeans } from '../rules/actions';
import { isFoe } from '../rules/creatures';
import { loadoutOf } from '../rules/loadout';
import type { Effect } from '../schema';
import type { Creature } from '../state';
import type { BotContext } from './context';
import type { Evaluator } from './evaluator';

/** An ally whom the hero could free or revive, from within `range`. */
export interface Errand {
  ally: Creature;
  range: number;
  worth: number;
}

/** Only what will not pass by itself is worth a walk. */
export function errandsOf(context: BotContext, evaluator: Evaluator): Errand[] {
  const { lookup, view, me } = context;
  const errands: Errand[] = [];
  for (const ally of view.creatures) {
    if (ally === me || isFoe(ally)) continue;
    const lasting = ally.conditions.filter(({ turns }) => turns === null).map(({ id }) => id);
    if (!ally.defeated && lasting.length === 0) continue;
    const worthOf = (effect: Effect): number => {
      if (effect.action === 'revive') return ally.defeated ? context.hurt(ally, 1) : 0;
      if (effect.action !== 'cure' || effect.who === 'self') return 0;
      const cured = effect.conditions.filter((id) => lasting.includes(id));
      return sumOf(cured, (id) => evaluator.restack(ally, lookup.conditions.get(id), 0));
    };
    for (const action of loadoutOf(lookup, me).actions) {
      const worth = sumOf(action.effects, worthOf);
      if (worth <= 0 || checkMeans(lookup, view, me, action, { type: 'action', action: action.id }))
        continue;
      const [effect] = action.effects.filter((one) => worthOf(one) > 0);
      const within = effect && 'within' in effect ? effect.within : undefined;
      const range = action.target === 'none' ? (within ?? Infinity) : (action.range ?? 1);
      errands.push({ ally, range: context.amount(range), worth });
      break;
    }
  }
  return errands;
}
