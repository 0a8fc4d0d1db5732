<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Jump from '@lucide/svelte/icons/zap';
  import { summariseMove } from '../../content/move-summary';
  import { Icon } from '#renderer/ui';
  import { DiagnosticMark } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';
  import { iconOf, moveOf, shareText } from './moves';

  interface Props {
    editor: MonsterEditorState;
    id: string;
    isFar: boolean;
    onrename: () => void;
  }

  let { editor, id, isFar, onrename }: Props = $props();

  const move = $derived(moveOf(editor, id));
  const isMember = $derived(editor.phase.states.has(id));
  const isCurrent = $derived(editor.steps.length > 1 && editor.steps.at(-1)?.state === id);
  const isJumpedTo = $derived(
    editor.jumps.some(({ path, to }) => to === id && path[0] !== 'states'),
  );
  const diagnostics = $derived([
    ...editor.session.diagnosticsAt(['states', id]),
    ...editor.session.diagnosticsAt(['phases', editor.phaseIndex, 'transitions', id]),
  ]);
</script>

{#if move}
  {const summary = $derived(isMember ? summariseMove(move, move.attack) : 'Not in this phase')}
  <div
    role="presentation"
    class={[
      'card vstack-fit',
      { far: isFar, absent: !isMember, current: isCurrent, attacks: move.attack },
    ]}
    style:--letters={move.name.length || 1}
    ondblclick={onrename}
  >
    <div class="row">
      <span class="kind"><Icon name={iconOf(move)} size="16px" /></span>
      <strong dir="auto" title={move.name}>{move.name}</strong>
      <DiagnosticMark {diagnostics} />
    </div>
    <div class="gist" title={summary}>{summary}</div>
    {#if isMember}
      <div class="row share" title="Its share of all draws in the long run">
        {#if id === editor.phase.startState}<b><Flag />Start</b>{/if}
        {#if isJumpedTo}<b title="A trigger, a phase or a broken part leads here">
            <Jump />Jump
          </b>{/if}
        <span class="bar" style:--share={editor.shares?.byState.get(id) ?? 0}></span>
        <span class="numeric">{shareText(editor, id)}</span>
      </div>
    {/if}
  </div>
{/if}

<style>
  /* In pixels, which are the graph's units: it is scaled as a whole. */
  .card {
    align-content: center;
    height: 100%;
    padding: 0 10px;
    border: 1.5px solid var(--line-strong);
    border-radius: 11px;
    background: var(--surface-raised);
    box-shadow: var(--shadow-sm);
    color: var(--text);
    font-size: 11.5px;
    line-height: 1.35;
    transition: background-color var(--quick);
  }

  .absent {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--text-faint);
  }

  .current {
    border-color: var(--monster);
    background: color-mix(in oklab, var(--monster) 30%, var(--surface-raised));
  }

  .row,
  b {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  .kind {
    display: flex;
    color: var(--guard);
  }

  .attacks .kind {
    color: var(--monster);
  }

  .absent .kind {
    color: inherit;
  }

  strong {
    flex: 1;
    font: 700 clamp(11px, 280px / var(--letters), 14px) / 1.1 var(--font-display);
    overflow-wrap: anywhere;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  strong,
  .gist {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
  }

  .gist {
    color: var(--text-muted);
    line-height: 1.2;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .far {
    font-size: 17px;

    strong {
      font: 650 clamp(14px, 420px / var(--letters), 20px) / 1.05 var(--font-text);
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }

    .gist,
    .kind {
      display: none;
    }
  }

  .share {
    font-weight: 600;
  }

  b {
    gap: 2px;
    color: var(--accent);
  }

  .bar {
    flex: 1;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--brass) calc(var(--share) * 100%), var(--line) 0);
  }

  .numeric {
    min-width: 2.3em;
    text-align: right;
  }
</style>
