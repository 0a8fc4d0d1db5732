export { default as OpenMatch } from './OpenMatch.svelte';
export { MatchSession } from './session.svelte';
export { default as ShareTable } from './ShareTable.svelte';
