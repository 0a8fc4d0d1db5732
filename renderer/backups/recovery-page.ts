import '@fontsource-variable/inter/index.css';
import '@fontsource/cinzel/700.css';
import '#renderer/ui/tokens.css';
import '#renderer/ui/base.css';
import { mount } from 'svelte';
import { desktop } from '#renderer/transport/desktop';
import Recovery from './Recovery.svelte';

// The settings are in the unreadable database, so use the system's theme.
const isLight = matchMedia('(prefers-color-scheme: light)').matches;
document.documentElement.dataset.theme = isLight ? 'light' : 'dark';

if (desktop) {
  const props = { trouble: await desktop.failure(), apply: desktop.remedy };
  mount(Recovery, { target: document.getElementById('app') ?? document.body, props });
}
