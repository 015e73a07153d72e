// What a move needs comes first. All that surrounds the board follows once the board has been drawn.
import { flushSync, mount } from 'svelte';
import '@/components/styles/base.css';
import '@/components/board/marks.css';
import Board from '@/components/board/Board.svelte';
import { replayEarlyInput } from '@/lib/page/early-input';
import { followLanguage } from '@/lib/page/language.svelte';
import { reloadOnce } from '@/lib/page/lazy';
import { nextFrame } from '@/lib/page/next-frame';
import { openStore } from '@/lib/page/open-store';
import { loadFirstDeals, startTab } from '@/lib/page/tab.svelte';

const board = document.getElementById('board')!;
const store = await openStore();
await Promise.all([followLanguage(store), loadFirstDeals(store)]);
const tab = startTab(store, board);
flushSync();
// Before the board is made, so that it is made once, as these moves leave it.
replayEarlyInput();
// The live board takes the place of the first frame's in one task, so no frame is without cards.
board.replaceChildren();
mount(Board, { target: board, props: tab.view.props });
flushSync();

await nextFrame();
await scheduler.postTask(() => undefined, { priority: 'background' });
import('@/components/newtab/surround').then(({ surround }) => surround(tab), reloadOnce);
