export { placeOf } from '../session/places';
export { default as ChipsInput } from './ChipsInput.svelte';
export { default as Field } from './Field.svelte';
export { default as FieldGrid } from './FieldGrid.svelte';
export { default as Fields } from './Fields.svelte';
export { default as NumberInput } from './NumberInput.svelte';
export * from './pictures';
export { default as RulesText } from './RulesText.svelte';
export { default as SelectInput } from './SelectInput.svelte';
