import { noSuch } from '#shared/kernel';
import type { Effect, Moment, Usage } from '../schema';
import type { ContentIndex } from '../content/content-index';
import type { Diagnostics } from '#shared/content/diagnostics';

export function inspectEffects(
  lookup: ContentIndex,
  effects: readonly Effect[],
  diagnostics: Diagnostics,
  maySummon = false,
  when?: Moment,
): void {
  effects.forEach((effect, index) => {
    const here = diagnostics.at(index);
    if (effect.action === 'attack')
      here.at('applies').refersToEach(lookup.conditions, effect.applies);
    if (effect.action === 'apply') here.at('condition').refers(lookup.conditions, effect.condition);
    if (effect.action === 'cure')
      here.at('conditions').refersToEach(lookup.conditions, effect.conditions);
    if (effect.action === 'terrain') here.at('effect').refers(lookup.terrainChanges, effect.effect);
    if (effect.action === 'boost' && when !== 'attacked' && when !== 'ally_attacked') {
      here.warning('a `boost` works only in a trigger on `attacked` or `ally_attacked`');
    }
    if (effect.action === 'intercept' && when !== 'ally_attacked') {
      here.warning('an `intercept` works only in a trigger on `ally_attacked`');
    }
    if (effect.action === 'enter_state') {
      const { monsters } = lookup.content;
      if (!monsters.some(({ states }) => Object.hasOwn(states, effect.state))) {
        const ids = monsters.flatMap(({ states }) => Object.keys(states));
        here.at('state').error(noSuch('state', effect.state, ids));
      }
    }
    if (effect.action !== 'summon') return;
    if (!maySummon) here.error('only a monster can summon');
    if (lookup.monsters.find(effect.minion)) return;
    const ids = lookup.monsters.all.map(({ id }) => id);
    here.at('minion').error(noSuch('minion', effect.minion, ids));
  });
}

/** Also that the target and the effects fit each other. */
export function inspectUsage(
  lookup: ContentIndex,
  { target, effects }: Usage,
  diagnostics: Diagnostics,
): void {
  inspectEffects(lookup, effects, diagnostics.at('effects'));
  const isChosenMove = (effect: Effect): boolean =>
    effect.action === 'move' && effect.direction === 'chosen';
  const firstMove = effects.find((effect) => effect.action === 'move');
  if (target === 'destination' && !(firstMove && isChosenMove(firstMove))) {
    diagnostics.at('target').error('a `destination` needs a `move` effect that goes there');
  }
  const aimsAtCreature = target === 'enemy' || target === 'ally' || target === 'friend';
  effects.forEach((effect, index) => {
    const here = diagnostics.at('effects', index);
    if (isChosenMove(effect) && target !== 'destination') {
      here.error('this move needs `target: destination`, or a `direction` of `toward` or `away`');
    }
    if ('who' in effect && effect.who === 'target' && !aimsAtCreature) {
      here.error(
        `this \`${effect.action}\` is for the target, but no creature is targeted; set \`target\` or \`who\``,
      );
    }
    if (effect.action === 'attack' && target !== 'enemy' && effect.area === undefined) {
      here.error('an attack needs `target: enemy` or an `area`');
    }
  });
}
