import { flushSync, mount } from 'svelte';
import '@/components/styles/base.css';
import '@/components/board/marks.css';
import Board from '@/components/board/Board.svelte';
import { showCourts } from '@/components/board/courts';
import NewTab from '@/components/newtab/NewTab.svelte';
import Toolbar from '@/components/toolbar/Toolbar.svelte';
import { replayEarlyInput } from '@/lib/page/early-input';
import { followLanguage } from '@/lib/page/language.svelte';
import { startTab } from '@/lib/page/tab.svelte';
import { keepValleyFitting } from '@/lib/page/valley';
import { openStore } from '@/lib/progress/store/open-store';

const board = document.getElementById('board')!;
const store = await openStore();
await followLanguage(store);
const tab = startTab(store, board);
// The live board takes the place of the first frame's in one task, so no frame is without cards.
board.replaceChildren();
mount(Toolbar, { target: document.body, anchor: board, props: { tab } });
mount(Board, { target: board, props: tab.view.props });
mount(NewTab, { target: document.body, props: { tab } });
flushSync();
replayEarlyInput();
showCourts();
keepValleyFitting();
