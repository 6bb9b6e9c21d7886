import { mount } from 'svelte';
import { followAhead } from './ipc.svelte';
import App from './shell/App.svelte';
import { shell } from './shell/shell.svelte';
import './ui/styles.css';

/** Gathers all that the first frame shows, so that it is drawn once. */
async function start(): Promise<void> {
  // While any face is missing, each size of text looks up a system font to stand in for it.
  void Promise.allSettled([...document.fonts].map((face) => face.load()));
  await shell.start();
  const { screen, place } = shell.destination;
  if (screen === 'play' && !place) await followAhead('play:screen');
  await document.fonts.ready;
  mount(App, { target: document.body });
}

void start();
