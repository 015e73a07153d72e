import { render } from 'svelte/server';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import Board from '@/components/board/Board.svelte';
import { showFirstFrame } from '@/lib/page/first-frame';

export default defineUnlistedScript(
  () => void showFirstFrame((scene, deal) => render(Board, { props: { scene, deal, sketched: true } }).body),
);
