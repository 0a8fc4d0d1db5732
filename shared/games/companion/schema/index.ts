export * from './action';
export * from './character';
export * from './content';
export * from './formula';
export * from './input';
export * from './monster';
export * from './scenario';
export * from './terms';
