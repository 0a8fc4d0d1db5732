<script lang="ts">
  import { tick } from 'svelte';
  import { z } from 'zod';
  import { TABLE_LIMITS } from '#shared/protocol';
  import { attempt, Button, Remembered } from '#renderer/ui';
  import GuestPage from '../GuestPage.svelte';
  import { visit } from '#renderer/match/visit.svelte';

  type Field = 'number' | 'name' | 'password';

  const lastName = new Remembered('guest-name', z.string(), '');
  const typed = $state({ number: String(visit.invited ?? ''), name: lastName.value, password: '' });
  const inputs = $state<Partial<Record<Field, HTMLInputElement>>>({});
  let error = $state.raw<{ field: Field; reason: string } | null>(null);
  let needsPassword = $state(false);
  let isJoining = $state(false);

  async function showError(field: Field, reason: string): Promise<void> {
    error = { field, reason };
    needsPassword ||= field === 'password';
    await tick();
    inputs[field]?.focus();
    inputs[field]?.select();
  }

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isJoining) return;
    // Some keyboards give digits in their full-width form.
    const digits = /^\s*#?(\d{1,9})\s*$/.exec(typed.number.normalize('NFKC'));
    const number = Number(digits?.[1]);
    if (!number) return showError('number', 'Type the number that the host’s screen shows.');
    if (!typed.name.trim()) return showError('name', 'Type a name, so the others know who joined.');
    lastName.value = typed.name;
    isJoining = true;
    const result = await attempt('join the table', () => visit.join({ ...typed, number }));
    isJoining = false;
    if (result && !result.joined) await showError(result.field, result.reason);
  }

  const about = (field: Field) => ({
    'aria-invalid': error?.field === field,
    'aria-describedby': error?.field === field ? 'error' : undefined,
  });
</script>

<GuestPage>
  <h1>Join a table</h1>
  <form novalidate onsubmit={join}>
    <label>
      Table number
      <input
        class="number numeric"
        type="text"
        inputmode="numeric"
        autocomplete="off"
        {...about('number')}
        bind:this={inputs.number}
        bind:value={typed.number}
      />
    </label>
    <label>
      Your name
      <input
        type="text"
        dir="auto"
        autocomplete="nickname"
        maxlength={TABLE_LIMITS.nameLength}
        {...about('name')}
        bind:this={inputs.name}
        bind:value={typed.name}
      />
    </label>
    {#if needsPassword}
      <label>
        Password
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          maxlength={TABLE_LIMITS.passwordLength}
          {...about('password')}
          bind:this={inputs.password}
          bind:value={typed.password}
        />
      </label>
    {/if}
    {#if error}<p id="error" role="alert">{error.reason}</p>{/if}
    <Button variant="primary" size="lg" type="submit">{isJoining ? 'Joining…' : 'Join'}</Button>
  </form>
</GuestPage>

<style>
  form,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  label {
    gap: var(--space-1);
    font-weight: 580;
  }

  /* Below 16px, phones zoom in on a field and stay there. */
  input {
    min-height: 44px;
    font-size: max(16px, 1rem);
    font-weight: 400;
  }

  .number {
    font-size: var(--text-2xl);
    font-weight: 700;
    text-align: center;
  }

  p {
    color: var(--danger);
    font-weight: 580;
  }
</style>
