<!-- Auto-move, one press away. These are buttons, since radios would keep the table's keys to themselves. -->
<script lang="ts">
  import { Zap } from 'lucide';
  import type { Store } from '@/lib/progress';
  import { AUTO_MOVE_MODES } from '@/lib/rules/automatic';
  import { t } from '@/lib/text/catalogue';
  import Icon from './Icon.svelte';

  const { store }: { store: Store } = $props();
  const chosen = $derived(store.settings.autoMove);
</script>

<div role="group" aria-label={t('settings.auto-move.brief')}>
  <span class="name" title={t('settings.auto-move')}>
    <Icon icon={Zap} /><span>{t('toolbar.auto')}</span>
  </span>
  {#each AUTO_MOVE_MODES as mode (mode)}
    <button
      aria-pressed={mode === chosen}
      title={t(`settings.auto-move.${mode}.about`)}
      onclick={() => store.set('autoMove', mode)}
    >
      {t(`settings.auto-move.${mode}`)}
    </button>
  {/each}
</div>

<style>
  div,
  .name {
    display: flex;
    flex: none;
    align-items: center;
    white-space: nowrap;
  }

  .name {
    gap: 0.3em;
    padding: 0 0.5em;
    font-weight: 500;
  }

  button {
    min-height: 1.75rem;
    padding: 0 0.65em;
    border: 1px solid transparent;
    border-radius: 1rem;
    background: none;
    color: var(--ink-soft);
    cursor: pointer;
  }

  button:hover {
    background: var(--wash);
  }

  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  @media (width < 44em) {
    .name span {
      display: none;
    }
  }

  @media (forced-colors: active) {
    button:not([aria-pressed='true']) {
      border-color: Canvas;
    }
  }
</style>
