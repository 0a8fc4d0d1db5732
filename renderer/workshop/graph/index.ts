export { default as GraphLayout } from './GraphLayout.svelte';
export { default as EditTools } from './EditTools.svelte';
export { default as DiagnosticMark } from './DiagnosticMark.svelte';
export * from './graph';
export { default as GraphCanvas } from './GraphCanvas.svelte';
export * from './layout';
export { default as DiagnosticList } from './DiagnosticList.svelte';
export { default as Section } from './Section.svelte';
