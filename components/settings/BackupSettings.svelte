<script lang="ts">
  import type { Store } from '@/lib/progress/store/store';
  import { BackupForm } from './backup-form.svelte';
  import { reveal } from './reveal';

  const { store }: { store: Store } = $props();
  const form = $derived(new BackupForm(store.ports));
  let picker: HTMLInputElement;
</script>

<section class="stack" aria-labelledby="backup-title">
  <h3 id="backup-title">Backup</h3>
  <p class="hint-text">
    One file with your games in progress, statistics and settings. Importing merges it with what is here.
  </p>
  <div>
    <div class="row">
      <button class="button" type="button" onclick={() => form.export()}>Export backup</button>
      <button class="button" type="button" onclick={() => picker.click()}>Import backup</button>
    </div>
    <div role="status">
      {#if form.outcome}
        {#key form.outcome}<p class={['outcome', { 'error-text': !form.outcome.ok }]} {@attach reveal}>
            {form.outcome.text}
          </p>{/key}
      {/if}
    </div>
  </div>
  <input bind:this={picker} type="file" hidden onchange={() => form.import(picker)} />
</section>

<style>
  .outcome {
    scroll-margin: 1rem;
    margin-top: 0.75rem;
    font-size: 0.9rem;
  }
</style>
