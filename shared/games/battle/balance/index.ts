export { legalGear, legalSpreads } from './builds';
export { partsOf, TABLES, type Trait } from './census';
export * from './changes';
export * from './checks';
export * from './laboratory';
export * from './parameters';
export * from './plan';
