export { legalGear, legalSpreads } from './builds';
export { TABLES } from './stats';
export * from './changes';
export * from './checks';
export * from './simulator';
export * from './parameters';
export * from './plan';
