import { mount } from 'svelte';
import { followAhead } from './ipc.svelte';
import App from './shell/App.svelte';
import { shell } from './shell/shell.svelte';
import './ui/styles.css';

/** Without them the first frame would look up the system's fonts, and be laid out and painted again. */
function loadFonts(): Promise<unknown> {
  const families = ['Atkinson Hyperlegible Next Variable', 'Atkinson Hyperlegible Mono Variable'];
  return Promise.allSettled(families.map((family) => document.fonts.load(`1em '${family}'`)));
}

/** Gathers all that the first frame shows, so that it is drawn once. */
async function start(): Promise<void> {
  const fonts = loadFonts();
  await shell.start();
  const { screen, place } = shell.destination;
  if (screen === 'play' && !place) await followAhead('play:screen');
  await fonts;
  mount(App, { target: document.body });
}

void start();
