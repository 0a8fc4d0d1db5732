export { legalGear, legalSpreads } from './builds';
export { partsOf, TABLES, type Trait } from './stats';
export * from './changes';
export * from './checks';
export * from './simulator';
export * from './parameters';
export * from './plan';
