<script lang="ts">
  import type { Message } from '@/lib/page/message';
  import type { Tab } from '@/lib/page/tab.svelte';
  import { slotOf } from '@/lib/progress';
  import { isMain } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { describeGoal, describeLesson } from '@/lib/text/lessons';
  import { describeDisplaced, describeFailure, describeNotice, describeStop } from '@/lib/text/notices';
  import { describeLeftCard } from '@/lib/text/piles';
  import { describeLeftOut } from '@/lib/text/shortcuts';
  import AdviceNote from './AdviceNote.svelte';
  import LossPanel from './LossPanel.svelte';
  import Note from './Note.svelte';
  import TakeBack from './TakeBack.svelte';

  const { tab, message }: { tab: Tab; message: Message } = $props();
  const { table, advisor, hand, dealer, announcer, importer } = $derived(tab);
  const { store } = $derived(table);
</script>

{#if message.kind === 'note'}
  <Note text={message.note.text} ondismiss={() => announcer.clear()} />
{:else if message.kind === 'advice'}
  <AdviceNote {advisor} position={table.position} onplay={(move) => hand.play(move)} />
{:else if message.kind === 'pasted'}
  <Note text={message.report.text} live="alert" ondismiss={() => (importer.answer = undefined)}>
    {#if message.report.restore}<button class="button primary" onclick={() => importer.restore()}>
        {t('import.restore')}
      </button>{/if}
  </Note>
{:else if message.kind === 'failure'}
  <Note text={describeFailure(message.failure)} live="alert" />
{:else if message.kind === 'displaced'}
  {const { aside } = $derived(message)}
  <Note
    text={describeDisplaced(aside, store.gameAt(slotOf(aside.game)), store.settings)}
    live="alert"
    ondismiss={() => store.dismissDisplaced(aside)}
  >
    <button class="button" onclick={() => dealer.resume(aside)}>{t('deals.resume')}</button>
  </Note>
{:else if message.kind === 'loss' && table.game.start}
  <TakeBack onclick={() => advisor.takeMeBack()} />
{:else if message.kind === 'loss'}
  <LossPanel
    {advisor}
    game={table.game}
    goesBack={dealer.interrupted !== undefined}
    onnewdeal={() => hand.run('newDeal')}
    onreview={table.game.started ? () => tab.review() : undefined}
  />
{:else if message.kind === 'notice'}
  <Note
    text={describeNotice(message.notice)}
    live="alert"
    ondismiss={() => store.dismissNotice(message.notice)}
  />
{:else if message.kind === 'left-out'}
  <Note
    text={describeLeftOut(message.problems)}
    live="alert"
    ondismiss={() => store.dismissNotice('shortcuts')}
  >
    <button class="button" onclick={() => tab.open('shortcuts')}>{t('shortcuts.open')}</button>
  </Note>
{:else if message.kind === 'unloaded'}
  <Note text={t('note.unloaded')} live="alert" ondismiss={() => (tab.hasFailedToLoad = false)}>
    <button class="button primary" onclick={() => location.reload()}>{t('note.reload')}</button>
  </Note>
{:else if message.kind === 'safe'}
  <Note
    text={describeLeftCard(message.card)}
    live="status"
    ondismiss={() => tab.safeTip.dismiss(message.card)}
  />
{:else if message.kind === 'pin'}
  <Note text={t('note.pin')} live="status" ondismiss={() => (tab.pinTip.isShown = false)} />
{:else if message.kind === 'stop'}
  <Note text={describeStop(message.stop)} live="alert" ondismiss={() => (tab.dismissedStop = message.stop)}>
    <button class="button" onclick={() => tab.open('sync')}>{t('notice.stopped.fix')}</button>
  </Note>
{:else if message.kind === 'lesson'}
  <Note text={describeLesson(table.game)} live="status">
    <button class="button" onclick={() => hand.run('newDeal')}>{t('lesson.leave')}</button>
  </Note>
{:else}
  {const { id } = $derived(table.variant)}
  <Note text={describeGoal(table.game)} live="status" ondismiss={() => tab.introduction.finish()}>
    {#if isMain(id)}
      <button class="button primary" onclick={() => dealer.teach(id)}>{t('lesson.offer')}</button>
    {/if}
  </Note>
{/if}
