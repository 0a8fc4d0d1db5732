export { holdingsOf, priceOf, salePriceOf, stockOf, tryOn } from './belongings';
export { canTrain, unspentPoints, type CampInput } from './camp';
export { bareVictory } from './choices';
export * from './game';
export * from './journey';
export * from './projection';
export * from './quartermaster';
export { goldOf } from './rewards';
export * from './state';
