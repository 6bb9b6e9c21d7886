import { mount } from 'svelte';
import '../../ui/styles.css';
import Notes from './Notes.svelte';

mount(Notes, { target: document.body });
