<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';
  import { navigate, openRules, openSettings } from './navigation.svelte';
  import type { Route } from './routes';

  interface Props {
    title: string;
    back?: { label: string; to: Route };
    actions?: Snippet;
    children: Snippet;
  }

  let {
    title,
    back = { label: 'Home', to: { screen: 'home' } },
    actions,
    children,
  }: Props = $props();
</script>

<div class="screen">
  <header class="hstack gap-3">
    <Button variant="ghost" onclick={() => navigate(back.to)}><ArrowLeft />{back.label}</Button>
    <h1 class="truncate" tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    <span class="rule"></span>
    {@render actions?.()}
    <span class="aids">
      <IconButton icon={BookOpen} label="Rules" onclick={() => openRules()} />
      <IconButton icon={Settings} label="Settings" onclick={openSettings} />
    </span>
  </header>
  <main>{@render children()}</main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 118rem;
    height: 100%;
    margin: 0 auto;
    padding: 0 var(--space-5) var(--space-4);
    animation: appear 200ms;
  }

  header {
    height: 4.3rem;
    margin: 0 calc(-1 * var(--space-2));
  }

  h1 {
    font-size: 1.8rem;
  }

  .rule {
    position: relative;
    flex: 1;
    height: 1px;
    margin: 0 var(--space-2);
    background: linear-gradient(90deg, var(--brass-dark), transparent);
  }

  .rule::before {
    content: '';
    position: absolute;
    top: calc(0.5px - 0.2rem);
    width: 0.4rem;
    height: 0.4rem;
    background: var(--accent);
    rotate: 45deg;
  }

  .aids {
    display: flex;
  }

  @media (width < 40rem) {
    .screen {
      padding: 0 var(--space-3) var(--space-3);
    }

    header {
      flex-wrap: wrap;
      gap: var(--space-1);
      height: auto;
      padding: var(--space-2) 0;
    }

    h1 {
      flex: 1 1 5rem;
      font-size: 1.15rem;
    }

    .rule {
      display: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
