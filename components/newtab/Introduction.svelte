<script lang="ts">
  import { GUIDES } from '@/components/help/guides';
  import type { VariantId } from '@/lib/rules/variants';
  import { t } from '@/lib/text/catalogue';
  import { gameName } from '@/lib/text/names';

  const { variant, onhelp, ondone }: { variant: VariantId; onhelp: () => void; ondone: () => void } =
    $props();
</script>

<aside aria-label={t('introduction.region', { game: gameName(variant) })}>
  <div>
    {#each GUIDES[variant].introduction as line (line)}<p>{t(line)}</p>{/each}
  </div>
  <div class="row">
    <button class="button" onclick={onhelp}>{t('introduction.rules')}</button>
    <button class="button primary" onclick={ondone}>{t('introduction.done')}</button>
  </div>
</aside>

<style>
  aside {
    position: fixed;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 2rem;
    height: var(--footer);
    padding: 0 0.8rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
    animation: appear 0.2s;
  }

  .row {
    flex: none;
  }

  @media (width < 760px) {
    aside {
      gap: 0.6rem;
      font-size: 0.88rem;
      line-height: 1.25;
    }

    p + p {
      margin-top: 0.25em;
    }

    .row {
      flex-direction: column-reverse;
      align-items: stretch;
    }
  }
</style>
