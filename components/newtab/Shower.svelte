<script lang="ts">
  import '@/components/styles/flakes.css';

  const { delay }: { delay: number } = $props();
  const flakes = Array.from({ length: 70 }, () => Array.from({ length: 4 }, Math.random));
</script>

<div>
  {#each flakes as [across, size, wait, sway], n (n)}
    <i
      class="flake"
      style:left="{across * 100}%"
      style:scale={0.5 + size}
      style:--sway={sway - 0.5}
      style:animation-delay="{delay + wait * 2200}ms"
      style:animation-duration="{3800 - size * 1600}ms"
    ></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    z-index: 1;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    top: -2.5rem;
    animation: fall ease-in;
  }

  @keyframes fall {
    to {
      translate: calc(var(--sway) * 240px) calc(100vh + 5rem);
      rotate: calc(var(--sway) * 4turn);
    }
  }
</style>
