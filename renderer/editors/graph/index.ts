export * from './graph';
export { default as GraphCanvas } from './GraphCanvas.svelte';
export * from './layout';
export { default as ToolRack } from './ToolRack.svelte';
