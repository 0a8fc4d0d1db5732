export * from './checking';
export * from './clashes';
export * from './data';
export * from './flat-keys';
export * from './history';
export * from './links';
export * from './model';
export { kindsNamedBy } from './schema-references';
export * from './source-text';
