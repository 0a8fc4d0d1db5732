export { holdingsOf, priceOf, salePriceOf, stockOf, tryOn } from './belongings';
export { canTrain, unspentPoints, type CampInput } from './camp';
export { bareVictory } from './choices';
export * from './game';
export * from './progress';
export * from './projection';
export * from './camp-bot';
export { goldOf } from './rewards';
export * from './state';
