import { mount } from 'svelte';
import { showCourts } from '@/components/board/courts';
import Toolbar from '@/components/toolbar/Toolbar.svelte';
import { focusPlace } from '@/lib/page/keyboard';
import type { Tab } from '@/lib/page/tab.svelte';
import { keepValleyFitting } from '@/lib/page/valley';
import { announcePresence } from '@/lib/platform/presence';
import NewTab from './NewTab.svelte';

/** Adds all that a move can do without. */
export function surround(tab: Tab): void {
  mount(Toolbar, { target: document.body, anchor: tab.view.root, props: { tab } });
  mount(NewTab, { target: document.body, props: { tab } });
  tab.view.isComplete = true;
  // Keys that came before the board had its buttons could not move the focus.
  if (tab.view.showsKeys && document.activeElement === document.body) {
    focusPlace(tab, tab.view.props.marks.cursor);
    tab.view.inspecting = undefined;
  }
  showCourts();
  keepValleyFitting();
  announcePresence();
}
