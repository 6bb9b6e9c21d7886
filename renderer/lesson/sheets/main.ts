import { flushSync, mount } from 'svelte';
import { call } from '../../ipc.svelte';
import '../../ui/styles.css';
import './paper.css';
import SheetPage from './SheetPage.svelte';

// This page is only ever printed. Its order comes in its address.
const sheets = await call('lesson:sheets', JSON.parse(decodeURIComponent(location.hash.slice(1))));
const pages = document.body.appendChild(document.createElement('main'));
for (const sheet of sheets) mount(SheetPage, { target: pages, props: { sheet } });
flushSync();
// A hidden page asks for no font until something needs its layout.
pages.getBoundingClientRect();
await document.fonts.ready;
await call('lesson:sheetsDrawn');
