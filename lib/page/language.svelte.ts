import type { Store } from '@/lib/progress';
import { useWording, type Wording } from '@/lib/text/catalogue';
import { loadWording, tongueFor } from '@/lib/text/languages';
import { loadLate, reloadOnce } from './lazy';

/** Resolves once the page has its words. Whatever shows them then follows the setting, and the browser's languages. */
export async function followLanguage(store: Store): Promise<void> {
  let wording = $state.raw<Wording>();
  let latest = '';

  async function update(): Promise<void> {
    const asked = JSON.stringify([store.settings.language, navigator.languages]);
    if (asked === latest) return;
    latest = asked;
    const loaded = await loadLate(() => loadWording(tongueFor(store.settings.language, navigator.languages)));
    if (!loaded && !wording) reloadOnce();
    if (!loaded || asked !== latest) return;
    wording = loaded;
    document.documentElement.lang = loaded.language;
  }

  await update();
  useWording(() => wording!);
  store.subscribe(() => void update());
  addEventListener('languagechange', () => void update());
  // The setting may have changed while the words were on their way.
  void update();
}
