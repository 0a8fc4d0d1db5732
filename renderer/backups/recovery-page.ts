import '@fontsource-variable/inter/index.css';
import '@fontsource/cinzel/700.css';
import '#renderer/ui/tokens.css';
import '#renderer/ui/base.css';
import { mount } from 'svelte';
import { desktop } from '#renderer/transport/desktop';
import Recovery from './Recovery.svelte';

// The settings lie in the saves that cannot be read, so the system's theme stands in.
const isLight = matchMedia('(prefers-color-scheme: light)').matches;
document.documentElement.dataset.theme = isLight ? 'light' : 'dark';

if (desktop) {
  const props = { trouble: await desktop.failure(), apply: desktop.remedy };
  mount(Recovery, { target: document.getElementById('app') ?? document.body, props });
}
