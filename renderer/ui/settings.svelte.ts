import { MediaQuery } from 'svelte/reactivity';
import { DEFAULT_SETTINGS, type Settings } from '#shared/protocol';
import { host } from '#renderer/transport';
import { attempt } from './toasts.svelte';

export type Theme = 'light' | 'dark';

const systemIsLight = new MediaQuery('(prefers-color-scheme: light)');
const systemReducesMotion = new MediaQuery('(prefers-reduced-motion: reduce)');

/** The player's settings, with each "system" choice resolved. */
class SettingsStore {
  stored = $state.raw<Settings>(DEFAULT_SETTINGS);
  #unsaved = 0;

  get theme(): Theme {
    if (this.stored.theme !== 'system') return this.stored.theme;
    return systemIsLight.current ? 'light' : 'dark';
  }

  get reducedMotion(): boolean {
    const { motion } = this.stored;
    return motion === 'system' ? systemReducesMotion.current : motion === 'reduced';
  }

  get animationSpeed(): number {
    return this.stored.animationSpeed;
  }

  get volume(): number {
    return this.stored.volume;
  }

  get dismissedHints(): string[] {
    return this.stored.dismissedHints;
  }

  async load(): Promise<void> {
    const loaded = await host.call('settings.get', {});
    // Ignore a reply that a newer local change has overtaken.
    if (this.#unsaved === 0) this.stored = loaded;
  }

  async update(change: Partial<Settings>): Promise<void> {
    this.stored = { ...this.stored, ...change };
    this.#unsaved += 1;
    await attempt('save the settings', () => host.call('settings.set', this.stored));
    this.#unsaved -= 1;
  }

  async dismissHint(hint: string): Promise<void> {
    if (this.dismissedHints.includes(hint)) return;
    await this.update({ dismissedHints: [...this.dismissedHints, hint] });
  }
}

export const settings = new SettingsStore();

/** Keeps the page in the chosen theme and motion. Call it while the root component is set up. */
export function followAppearance(): void {
  // Before the screens' effects, which read the theme's colours.
  $effect.pre(() => {
    document.documentElement.dataset.theme = settings.theme;
    document.documentElement.dataset.motion = settings.reducedMotion ? 'reduced' : 'full';
  });
}
