<script lang="ts">
  interface Props {
    label: string;
    description?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, description, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<label>
  <span>
    <span id="{id}-label" class="name">{label}</span>
    {#if description}<span id="{id}-about" class="hint-text">{description}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={description && `${id}-about`}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    cursor: pointer;
  }

  span {
    display: block;
  }

  .name {
    font-weight: 600;
  }

  input {
    flex: none;
    width: 2.9rem;
    height: 1.75rem;
    margin: 0;
    border: 1px solid var(--ink-soft);
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(closest-side, var(--knob, var(--ink-soft)) 70%, #0000 75%) 0 0 / auto
      no-repeat;
    background-size: calc(1.75rem - 2px) 100%;
    cursor: inherit;
    transition: background-position 0.15s;
  }

  input:checked {
    --knob: var(--on-accent);
    border-color: var(--accent);
    background-color: var(--accent);
    background-position: 100% 0;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
