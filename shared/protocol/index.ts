export * from './contract';
export * from './results';
export * from './settings';
export * from './wire';
