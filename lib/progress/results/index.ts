export * from './bits';
export * from './calendar';
export * from './commands';
export { fold, foldToFit } from './fold';
export * from './results';
export { averageTime, statsOf, type Stats } from './stats';
export * from './stored';
