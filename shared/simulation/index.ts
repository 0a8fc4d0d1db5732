export * from './battle-export';
export * from './battle-report';
export * from './laboratories';
export * from './statistics';
export * from './study';
export * from './tally';
