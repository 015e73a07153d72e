<!-- A site's mark, made from its name and address alone: fetching its icon would tell the site of every new tab. -->
<script lang="ts">
  import { fingerprint, shortened, type Link } from '@/lib/progress';
  import { monogramOf } from './monogram';

  const HUES = [22, 48, 78, 140, 175, 215, 252, 285, 320, 355];

  const { link }: { link: Link } = $props();
  const monogram = $derived(monogramOf(link.name));
  const site = $derived(shortened(new URL(link.address).origin));
  const hue = $derived(HUES[(fingerprint(site) >>> 0) % HUES.length]);
</script>

<span
  aria-hidden="true"
  class={{ long: /^(\p{L}\p{M}*){2}/u.test(monogram) }}
  data-monogram={monogram}
  style:--hue={hue}
></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tile, 1.6rem);
    height: var(--tile, 1.6rem);
    border-radius: 24%;
    background: linear-gradient(160deg, #fffdf7, oklch(89% 0.07 var(--hue)));
    box-shadow: 0 0.04em 0.16em #0006;
    color: oklch(44% 0.15 var(--hue));
    font: 700 calc(var(--tile, 1.6rem) * 0.58) / 1 var(--serif);
    overflow: hidden;
  }

  span::before {
    content: attr(data-monogram);
  }

  .long::before {
    font-size: 0.78em;
    letter-spacing: -0.03em;
  }
</style>
