<script lang="ts">
  import type { Variant } from '@/lib/rules/variant';
  import { t, type PlainKey } from '@/lib/text/catalogue';

  type Row = [keys: string[], action: PlainKey];

  const stockKeys: Row[] = $derived([
    [['S'], 'keys.draw'],
    [['W'], 'keys.waste'],
    [['V'], 'toolbar.waste'],
    [[t('keys.name.letter-again')], 'keys.run'],
  ]);

  const { variant, letterKeys }: { variant: Variant; letterKeys: boolean } = $props();
  const keys: Row[] = $derived([
    [['←', '↑', '↓', '→'], 'keys.step'],
    [[t('keys.name.enter'), t('keys.name.space')], 'keys.pick'],
    [[`A–${variant.tableau.at(-1)!.toUpperCase()}`], 'keys.pile'],
    ...(variant.stock === 'none' ? [] : stockKeys),
    [['X'], 'keys.foundation'],
    [[t('keys.name.shift-letter')], 'keys.pile-to-foundation'],
    [[t('keys.name.escape')], 'keys.put-back'],
    [['U', 'Z', t('keys.name.undo')], 'toolbar.undo'],
    [['Y', t('keys.name.redo')], 'toolbar.redo'],
    [['T'], 'toolbar.hint'],
    [['R'], 'toolbar.restart'],
    [['N'], 'toolbar.new-deal'],
    [['P'], 'keys.auto-move'],
    [[t('keys.name.auto-always')], 'keys.auto-always'],
    [['?'], 'keys.list'],
  ]);
</script>

<p>
  {t('keys.about')}
</p>
{#if !letterKeys}<p class="error-text">{t('keys.off')}</p>{/if}
<dl>
  {#each keys as [names, action] (action)}
    <dt>
      {#each names as name (name)}<kbd>{name}</kbd>{/each}
    </dt>
    <dd>{t(action)}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.4rem 1rem;
    margin: 0.8rem 0 0;
  }

  dt {
    display: flex;
    gap: 0.25rem;
  }

  dd {
    margin: 0;
  }

  kbd {
    min-width: 1.8em;
    padding: 0.1em 0.45em;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 0.35rem;
    font: inherit;
    font-size: 0.9rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
