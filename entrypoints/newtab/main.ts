import { flushSync, mount } from 'svelte';
import '@/components/styles/base.css';
import '@/lib/view/marks.css';
import NewTab from '@/components/newtab/NewTab.svelte';
import { startTab } from '@/lib/newtab/tab.svelte';
import { openStore } from '@/lib/progress/store/open-store';
import { preloadCourts } from '@/lib/view/courts';
import { replayEarlyInput } from '@/lib/view/early-input';

preloadCourts();
const board = document.getElementById('board')!;
mount(NewTab, { target: document.body, anchor: board, props: { tab: startTab(await openStore(), board) } });
flushSync();
replayEarlyInput();
