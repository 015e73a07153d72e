<!-- The season's petals, thrown out from behind a result. -->
<script lang="ts">
  import '@/components/styles/flakes.css';

  const COUNT = 28;

  const { delay }: { delay: number } = $props();
</script>

{#each { length: COUNT }, n (n)}
  <i
    class="flake"
    style:--turn="{n / COUNT}turn"
    style:--reach="{12 + ((n * 7) % 5) * 1.8}rem"
    style:animation-delay="{delay}ms"
  ></i>
{/each}

<style>
  i {
    inset: 50%;
    opacity: 0;
    pointer-events: none;
    animation: burst 0.75s cubic-bezier(0.1, 0.7, 0.3, 1);
  }

  @keyframes burst {
    from {
      transform: rotate(var(--turn)) translateX(4rem);
    }

    from,
    65% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--turn)) translateX(var(--reach)) rotate(200deg);
    }
  }
</style>
