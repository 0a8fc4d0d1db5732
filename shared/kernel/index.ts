export * from './context';
export * from './game';
export * from './hash';
export * from './journal';
export * from './match';
export * from './random';
export * from './replay';
export * from './suggest';
