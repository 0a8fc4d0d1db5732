export * from './checking';
export * from './clashes';
export * from './data';
export * from './history';
export * from './links';
export * from './model';
export * from './models';
export * from './source-text';
