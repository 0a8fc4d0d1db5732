export * from './contract';
export * from './library';
export * from './print';
export * from './results';
export * from './settings';
export * from './simulations';
export * from './wire';
