import { mount } from 'svelte';
import '@/components/styles/theme.css';
import '@/components/board/cards.css';
import '@/components/styles/base.css';
import '@/components/board/marks.css';
import { showCourts } from '@/components/board/courts';
import Popup from '@/components/popup/Popup.svelte';
import { closeStore, openStore } from '@/lib/progress/store/open-store';
import { VARIANT_IDS } from '@/lib/rules/variants';
import { keepDealReady } from '@/lib/table/dealing';
import { reactive } from '@/lib/table/reactive-store';
import { applyRememberedAppearance } from '@/lib/newtab/appearance';

applyRememberedAppearance();
showCourts();
const store = await openStore();
addEventListener('pagehide', () => closeStore(store));
for (const variant of VARIANT_IDS) keepDealReady(store, variant);
mount(Popup, { target: document.body, props: { store: reactive(store), close: () => window.close() } });
