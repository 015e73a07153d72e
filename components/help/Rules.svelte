<script lang="ts">
  import Picture from '@/components/board/Picture.svelte';
  import type { Variant } from '@/lib/rules/variant';
  import { isMain, type MainId, type VariantId } from '@/lib/rules/variants';
  import { sentences, t } from '@/lib/text/catalogue';
  import { introductionTo, rulesOf, tipsFor } from '@/lib/text/help';
  import { gameName } from '@/lib/text/names';
  import Example from './Example.svelte';
  import Keys from './Keys.svelte';

  interface Props {
    variant: Variant<VariantId>;
    letterKeys: boolean;
    onlearn: (variant: MainId) => void;
  }

  const { variant, letterKeys, onlearn }: Props = $props();
  const { id } = $derived(variant);
</script>

<div class="stack">
  <h3>{gameName(variant.id)}</h3>
  <div class="opening">
    <div class="stack">
      {#each introductionTo(variant.id) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#if isMain(id)}
        <div><button class="button primary" onclick={() => onlearn(id)}>{t('lesson.offer')}</button></div>
      {/if}
    </div>
    <Picture game={{ variant: variant.id }} width={240} />
  </div>
  {#each rulesOf(variant) as { title, text, examples } (title)}
    <h3>{title}</h3>
    <p>{text}</p>
    {#if examples.length > 0}
      <div class="row">
        {#each examples as example (example.caption)}<Example {...example} />{/each}
      </div>
    {/if}
  {/each}

  {#if isMain(id)}
    <h3>{t('quick.name')}</h3>
    <p>{t('help.quick')}</p>
  {/if}

  <h3>{t('help.strategy')}</h3>
  <ul>
    {#each tipsFor(variant.id) as tip (tip)}<li>{tip}</li>{/each}
  </ul>

  <h3>{t('help.moving.title')}</h3>
  <p>{t('help.moving')}</p>
  {#if variant.spaces !== 'stay-empty'}<p>{t('help.runs')}</p>{/if}

  <h3>{t('help.stuck.title')}</h3>
  <ul>
    <li>{sentences(t('help.hint'), variant.stock !== 'none' && t('help.hint.stock'))}</li>
    <li>{t('help.show-me')}</li>
    <li>{t('help.take-me-back')}</li>
    <li>{t('help.review')}</li>
  </ul>
  <p>{t('help.records')}</p>

  <h3>{t('dialog.keys')}</h3>
  <Keys {variant} {letterKeys} />

  <p class="hint-text">
    {t('help.credits')} <a href="/LICENSES.txt" target="_blank">{t('help.licences')}</a>
  </p>
</div>

<style>
  h3 {
    margin: 0.6rem 0 -0.4rem;
    color: var(--accent);
  }

  .opening {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.6rem 1.2rem;

    > .stack {
      flex: 1 1 16rem;
    }
  }

  ul {
    display: grid;
    gap: 0.25rem;
    margin: 0;
    padding-left: 1.2rem;
  }

  a {
    color: inherit;
  }
</style>
