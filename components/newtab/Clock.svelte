<script lang="ts">
  import { formatMoment } from '@/lib/text/format';

  const MINUTE_MS = 60_000;

  let now = $state(Date.now());
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Wakes at the turn of each minute, and not at all while the page is out of sight. */
  function tick(): void {
    clearTimeout(timer);
    if (document.hidden) return;
    now = Date.now();
    timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  }

  $effect(() => {
    tick();
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={tick} />

<div>
  <time>{formatMoment(now, { timeStyle: 'short' })}</time>
  <p>{formatMoment(now, { weekday: 'long', day: 'numeric', month: 'long' })}</p>
</div>

<style>
  div {
    text-align: center;
  }

  time {
    font: 500 clamp(2.6rem, 13vmin, 7rem) / 1.1 var(--serif);
    font-variant-numeric: lining-nums;
    letter-spacing: -0.01em;
  }

  p {
    color: var(--ink-soft);
    font-size: clamp(1rem, 2.6vmin, 1.35rem);
  }
</style>
