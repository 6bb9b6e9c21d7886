import { mount } from 'svelte';
import App from './shell/App.svelte';
import { shell } from './shell/shell.svelte';
import './ui/styles.css';

void shell.start().then(() => mount(App, { target: document.body }));
