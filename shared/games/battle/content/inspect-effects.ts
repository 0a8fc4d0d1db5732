import { noSuch } from '../../../kernel';
import type { Effect, Usage } from '../schema';
import type { Codex } from './codex';
import type { Findings } from '../../../kernel';

export function inspectEffects(
  codex: Codex,
  effects: readonly Effect[],
  findings: Findings,
  maySummon = false,
): void {
  effects.forEach((effect, index) => {
    const here = findings.at(index);
    if (effect.action === 'attack')
      here.at('applies').refersToEach(codex.conditions, effect.applies);
    if (effect.action === 'apply') here.at('condition').refers(codex.conditions, effect.condition);
    if (effect.action === 'cure')
      here.at('conditions').refersToEach(codex.conditions, effect.conditions);
    if (effect.action === 'terrain') here.at('effect').refers(codex.terrainChanges, effect.effect);
    if (effect.action !== 'summon') return;
    if (!maySummon) here.error('only a monster can summon');
    if (codex.monsters.find(effect.minion)) return;
    const ids = codex.monsters.all.map(({ id }) => id);
    here.at('minion').error(noSuch('minion', effect.minion, ids));
  });
}

/** Also that the target and the effects fit each other. */
export function inspectUsage(codex: Codex, { target, effects }: Usage, findings: Findings): void {
  inspectEffects(codex, effects, findings.at('effects'));
  const isChosenMove = (effect: Effect): boolean =>
    effect.action === 'move' && effect.direction === 'chosen';
  const firstMove = effects.find((effect) => effect.action === 'move');
  if (target === 'destination' && !(firstMove && isChosenMove(firstMove))) {
    findings.at('target').error('a `destination` needs a `move` effect that goes there');
  }
  const aimsAtCreature = target === 'enemy' || target === 'ally' || target === 'friend';
  effects.forEach((effect, index) => {
    const here = findings.at('effects', index);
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
