export * from './blocks';
export * from './drawing';
export * from './letter-widths';
export * from './markdown';
export * from './model';
export * from './paper';
export * from './request';
export * from './spec';
