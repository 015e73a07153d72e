<!-- A short hand that has gone wrong. Enter takes the move back. -->
<script lang="ts">
  import Note from './Note.svelte';
  import { t } from '@/lib/text/catalogue';

  const { onclick }: { onclick: () => void } = $props();

  function takeFocus(button: HTMLElement): void {
    if (!document.querySelector('dialog[open], :popover-open')) button.focus();
  }
</script>

<Note text={t('quick.lost')} isAlarm>
  <button class="button primary" {onclick} {@attach takeFocus}>{t('quick.take-back')}</button>
</Note>
