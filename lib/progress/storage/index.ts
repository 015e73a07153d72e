export * from './journal';
export * from './kind';
export * from './newer';
export * from './notices';
export * from './ports';
export * from './records';
export * from './values';
export * from './version';
