// Svelte compiles effects away for a server. This has modules compiled as for a browser, but supplies no DOM.
export default { name: 'runes', viteEnvironment: 'client', setup: () => ({ teardown: () => undefined }) };
