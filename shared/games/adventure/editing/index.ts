export * from './events';
export * from './flags';
export * from './playtest';
