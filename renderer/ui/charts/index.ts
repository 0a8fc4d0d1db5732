export { default as BarList } from './BarList.svelte';
export { default as Histogram } from './Histogram.svelte';
export { default as Legend } from './Legend.svelte';
export { default as RateChart } from './RateChart.svelte';
export { default as RateList } from './RateList.svelte';
export * from './series';
