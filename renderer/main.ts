import '@fontsource-variable/inter/index.css';
import '@fontsource/cinzel/600.css';
import '@fontsource/cinzel/700.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { host } from './transport';

const target = document.getElementById('app') ?? document.body;
if (host.isGuest) {
  void import('./app/guest/GuestApp.svelte').then((guest) => mount(guest.default, { target }));
} else mount(App, { target });
