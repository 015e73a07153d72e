<script lang="ts">
  import { Check, Copy } from 'lucide';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { t } from '@/lib/text/catalogue';
  import { shareText } from '@/lib/text/games';
  import Icon from './Icon.svelte';

  const { tab }: { tab: Tab } = $props();

  let copied = $state(false);

  async function copy(): Promise<void> {
    const result = shareText(tab.table.game, tab.table.settings);
    try {
      await navigator.clipboard.writeText(result);
      copied = true;
      tab.announcer.announce(t('win.copied.spoken'));
    } catch {
      tab.announcer.say(t('win.copy-refused', { result }), { lasting: true });
    }
  }
</script>

<button class="button quiet" onclick={copy}>
  <Icon icon={copied ? Check : Copy} />{t(copied ? 'win.copied' : 'win.copy')}
</button>
