export * from './content';
export * from './creature';
export * from './input';
export * from './story';
export * from './terms';
