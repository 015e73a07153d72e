<!-- Petals, sparks, leaves or snow: the season's styles decide. -->
<script lang="ts">
  const { delay }: { delay: number } = $props();
  const flakes = Array.from({ length: 70 }, () => Array.from({ length: 4 }, Math.random));
</script>

<div>
  {#each flakes as [across, size, wait, sway], n (n)}
    <i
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
    position: absolute;
    top: -2.5rem;
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 90% 0;
    background: var(--flake, #f59ab8);
    animation: fall ease-in;
  }

  @keyframes fall {
    to {
      translate: calc(var(--sway) * 240px) calc(100vh + 5rem);
      rotate: calc(var(--sway) * 4turn);
    }
  }

  i:nth-child(3n) {
    background: var(--other-flake, #fff);
  }

  :global([data-season='summer']) i {
    --flake: #ffc629;
    border-radius: 0;
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
  }

  :global([data-season='autumn']) i {
    --flake: #f0782c;
    --other-flake: #e9a91f;
  }

  :global([data-season='winter']) i {
    --flake: #fff;
    --other-flake: #a9b8f5;
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
  }
</style>
