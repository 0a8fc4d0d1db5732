<script lang="ts">
  import { TABLE_LIMITS, type Table } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button } from '#renderer/ui';

  let { table }: { table: Table } = $props();
  let typed = $state('');
  const id = $props.id();

  function protect(password: string): Promise<void> {
    return attempt('change the password', async () => {
      await host.call('tables.protect', { number: table.number, password });
      typed = '';
    });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim()) void protect(typed);
  }
</script>

<form class="vstack-fit gap-2" {onsubmit}>
  <label class="eyebrow" for={id}>Password</label>
  <div>
    <input
      {id}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength={TABLE_LIMITS.passwordLength}
      placeholder={table.hasPassword ? 'A new one' : 'Optional'}
      bind:value={typed}
    />
    <Button type="submit" disabledReason={typed.trim() ? null : 'Type a password first.'}>
      Set
    </Button>
    {#if table.hasPassword}<Button variant="ghost" onclick={() => protect('')}>Remove</Button>{/if}
  </div>
  <p class="muted text-sm" role="status">
    {table.hasPassword
      ? 'New guests need the password.'
      : 'Anyone on this network can join. Share only on one that you trust.'}
  </p>
</form>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }

  input {
    flex: 1;
  }
</style>
