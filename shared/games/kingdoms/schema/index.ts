export * from './cards';
export * from './content';
export * from './play';
export * from './rules';
