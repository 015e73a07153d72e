<!-- A short hand that has gone wrong. Enter takes the move back, unless it is meant for another control. -->
<script lang="ts">
  import { t } from '@/lib/text/catalogue';
  import Note from './Note.svelte';

  const { onclick }: { onclick: () => void } = $props();

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || !(event.target as Element).matches('body, #board, #board *'))
      return;
    event.preventDefault();
    onclick();
  }
</script>

<svelte:window onkeydown={onKey} />

<Note text={t('quick.lost')} isAlarm>
  <button class="button primary" aria-keyshortcuts="Enter" {onclick}>{t('quick.take-back')}</button>
</Note>
