import '@fontsource-variable/inter/index.css';
import '@fontsource/cinzel/600.css';
import '@fontsource/cinzel/700.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { TITLE_GAME } from './games/catalog';
import { host } from './transport';
import { ORNAMENT } from './ui/lazy';

const options = {
  target: document.getElementById('app') ?? document.body,
  context: new Map([[ORNAMENT, TITLE_GAME?.titleArt?.Ornament]]),
};
if (host.isGuest) {
  void import('./app/guest/GuestApp.svelte').then((guest) => mount(guest.default, options));
} else mount(App, options);
