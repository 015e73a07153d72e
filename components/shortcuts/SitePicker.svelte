<script lang="ts">
  import type { Link } from '@/lib/progress';
  import { t } from '@/lib/text/catalogue';
  import LinkLabel from './LinkLabel.svelte';

  interface Props {
    sites: Link[];
    room: number;
    /** With none, if the player has thought better of it. */
    ondone: (picked: Link[]) => void;
  }

  const { sites, room, ondone }: Props = $props();
  let picked = $state<string[]>([]);
</script>

<fieldset {@attach (list) => list.querySelector('input')?.focus()}>
  <legend>{t('shortcuts.pick', { room })}</legend>
  {#each sites as site (site.address)}
    <label>
      <input
        type="checkbox"
        value={site.address}
        disabled={picked.length >= room && !picked.includes(site.address)}
        bind:group={picked}
      />
      <LinkLabel link={site} />
    </label>
  {/each}
</fieldset>
<div class="row">
  <button
    class="button primary"
    disabled={picked.length === 0}
    onclick={() => ondone(sites.filter(({ address }) => picked.includes(address)))}
  >
    {t('shortcuts.add-picked', { count: picked.length })}
  </button>
  <button class="button" onclick={() => ondone([])}>{t('shortcuts.cancel')}</button>
</div>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.4rem;
    padding: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 2.3rem;
    cursor: pointer;
  }

  label:has(:disabled) {
    opacity: 0.5;
    cursor: default;
  }

  input {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    accent-color: var(--accent);
  }
</style>
