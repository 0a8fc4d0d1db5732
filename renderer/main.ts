import '@fontsource-variable/inter/index.css';
import '@fontsource/cinzel/600.css';
import '@fontsource/cinzel/700.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';

mount(App, { target: document.getElementById('app') ?? document.body });
