<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    /** An option with an `about` gets a line of its own; the others stand side by side. */
    options: readonly { value: Value; label: string; about?: string; season?: string }[];
    value: Value;
    /** A line under the options. */
    note?: string;
    /** For little room: the options stand beside the legend, and only the chosen one's `about` shows. */
    brief?: boolean;
    /** For options that explain themselves. */
    isLegendUnseen?: boolean;
    onchange: (value: Value) => void;
  }

  const { legend, options, value, note, brief = false, isLegendUnseen, onchange }: Props = $props();
  const id = $props.id();
  const hasLines = $derived(!brief && options[0].about !== undefined);
  const under = $derived(hasLines ? note : (note ?? options.find((option) => option.value === value)?.about));
</script>

<fieldset class={{ brief }} aria-describedby={under && `${id}-note`}>
  <legend class={{ unseen: isLegendUnseen }}>{legend}</legend>
  <div class={hasLines ? 'lines' : 'segments'}>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          name={id}
          aria-labelledby="{id}-{option.value}"
          aria-describedby={hasLines ? `${id}-${option.value}-about` : undefined}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {#if option.season}<i data-season={option.season}></i>{/if}
        <span id="{id}-{option.value}" class="name">{option.label}</span>
        {#if hasLines}<span id="{id}-{option.value}-about" class="hint-text">{option.about}</span>{/if}
      </label>
    {/each}
  </div>
  {#if under}<p id="{id}-note" class="hint-text">{under}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 600;
  }

  label,
  input {
    margin: 0;
    cursor: pointer;
  }

  p {
    margin-top: 0.3rem;
  }

  .brief {
    display: grid;
    grid-template-columns: var(--legends) minmax(0, 1fr);
    align-items: center;

    /* A legend takes part in the grid only if it floats. */
    legend {
      float: left;
      margin: 0;
    }

    p {
      grid-column: 1 / -1;
      margin-top: 0.15rem;
    }
  }

  @container (width < 30rem) {
    .brief {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.15rem;
    }
  }

  .lines {
    display: grid;
    grid-template-columns: 1.5rem minmax(4.3rem, auto) minmax(0, 1fr);
  }

  .lines .name {
    padding-right: 0.6rem;
  }

  .lines label {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: 1.8rem;
    padding-block: 0.15rem;
    line-height: 1.25;
  }

  .lines input {
    width: 1.1rem;
    height: 1.1rem;
    accent-color: var(--accent);
  }

  .segments {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 0.65rem;
  }

  .segments label {
    position: relative;
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-height: 1.9rem;
    padding: 0 0.4em;
    border-radius: 0.5rem;
    white-space: nowrap;
  }

  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
  }

  .segments label:hover {
    background: var(--wash);
  }

  .segments label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  i {
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    background: var(--swatch);
    box-shadow: 0 0 0 1px #fffa;
  }

  @media (forced-colors: active) {
    .segments input:checked {
      border: 2px solid Highlight;
    }
  }
</style>
