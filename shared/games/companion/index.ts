export * from './content-index';
export type * from './events';
export * from './game';
export * from './inspect';
export { edgeOf, damageAfterShield, poisonBonus } from './rules/attack';
export { hasCondition, effectsFor } from './rules/conditions';
export { resolvedActionsOf, traitsOf } from './rules/actions';
export { choicesOf, encounterIn, isLinked, stockOf } from './rules/encounters';
export { carriedSetup, rewardsOf, scenarioRecordOf } from './rules/ending';
export * from './rules/figures';
export * from './rules/levels';
export { countIn, deckOf, facesOf, pileOf } from './rules/modifiers';
export * from './rules/order';
export { IN_PLAY, TABLE_SEAT } from './rules/play';
export { unready } from './rules/preparation';
export * from './rules/progress';
export { recordsOf, scenariosPlayed, scenariosWon } from './rules/chronicle';
export { damageSuffered } from './rules/health';
export { asksForX, recalled, ruleOf } from './rules/scenario-rules';
export {
  doorsOf,
  openSections,
  scriptOf,
  sectionsOnOffer,
  skippedRules,
  treasuresLeft,
} from './rules/script';
export { standeesFor } from './rules/rooms';
export { allExhausted, undecided } from './rules/rounds';
export { newMonsters, standeeNumbers } from './rules/standees';
export * from './rules/stats';
export { isAutomatic, isPrevented, targetsOf } from './rules/steps';
export * from './schema';
export type * from './state';
export * from './text/actions';
export * from './text/log';
export * from './text/campaign';
export * from './text/rules';
