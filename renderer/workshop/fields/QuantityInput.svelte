<script lang="ts">
  /** A number, or text that stands for one, such as a formula. */
  interface Props {
    label: string;
    hint?: string;
    value: unknown;
    /** What having no value is called. Null if a value is needed. */
    absent?: string | null;
    invalid?: boolean;
    onchange: (value: number | string | undefined) => void;
  }

  let { label, hint, value, absent = null, invalid, onchange }: Props = $props();
  let typed = $state('');

  function read(text: string): number | string | undefined {
    if (text.trim() === '') return absent === null ? '' : undefined;
    return /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : text;
  }
</script>

<!-- The typed text, such as +1, is kept for as long as it parses to the same value. -->
<input
  type="text"
  class="numeric"
  spellcheck="false"
  aria-label={label}
  aria-invalid={invalid}
  title={hint}
  placeholder={absent}
  value={read(typed) === value ? typed : (value ?? '')}
  oninput={({ currentTarget }) => onchange(read((typed = currentTarget.value)))}
/>

<style>
  input {
    width: 100%;
    height: 2.1rem;
    padding-inline: var(--space-1);
    font-weight: 650;
    text-align: center;
  }

  input::placeholder {
    font-weight: 400;
  }

  [aria-invalid='true'] {
    border-color: var(--danger);
  }
</style>
