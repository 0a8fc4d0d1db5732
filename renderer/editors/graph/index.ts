export { default as Bench } from './Bench.svelte';
export { default as EditTools } from './EditTools.svelte';
export { default as FaultMark } from './FaultMark.svelte';
export * from './graph';
export { default as GraphCanvas } from './GraphCanvas.svelte';
export * from './layout';
export { default as Remarks } from './Remarks.svelte';
export { default as Section } from './Section.svelte';
