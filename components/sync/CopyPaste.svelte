<script lang="ts">
  import { Copy } from 'lucide';
  import Icon from '@/components/controls/Icon.svelte';
  import type { Importer } from '@/lib/page/importer.svelte';
  import { causeOf, type Ports } from '@/lib/progress';
  import { exportText } from '@/lib/sync/backup';
  import { sentences, t } from '@/lib/text/catalogue';
  import type { Report } from '@/lib/text/imports';
  import Outcome from './Outcome.svelte';

  const FITS_A_CHAT = 4000;

  interface Props {
    ports: Ports;
    importer: Importer;
    onpaste: (text: string) => void;
  }

  const { ports, importer, onpaste }: Props = $props();
  let report = $derived<Report | undefined>(importer.answer?.of === 'paste' ? importer.answer : undefined);

  async function copy(): Promise<void> {
    try {
      const text = await exportText(ports);
      await navigator.clipboard.writeText(text);
      report = { ok: true, text: sentences(t('paste.copied'), text.length > FITS_A_CHAT && t('paste.long')) };
    } catch (error) {
      report = { ok: false, text: t('paste.copy-failed', { cause: causeOf(error) }) };
    }
  }

  /** The text never enters the field, where a very long one would hold up the page. */
  function takePaste(event: ClipboardEvent): void {
    event.preventDefault();
    onpaste(event.clipboardData?.getData('text/plain') ?? '');
  }

  /** Text also comes by dropping it, or from a touch keyboard's own clipboard. */
  function take(field: HTMLTextAreaElement): void {
    const text = field.value;
    field.value = '';
    if (text.trim() !== '') onpaste(text);
  }
</script>

<section class="stack" aria-labelledby="paste-title">
  <h3 id="paste-title">{t('paste.title')}</h3>
  <p class="hint-text">{t('paste.about')}</p>
  <div>
    <div class="row">
      <button class="button" onclick={copy}><Icon icon={Copy} />{t('paste.copy')}</button>
      <textarea
        rows="1"
        aria-label={t('paste.field')}
        placeholder={t('paste.field')}
        spellcheck="false"
        onpaste={takePaste}
        oninput={({ currentTarget }) => take(currentTarget)}></textarea>
    </div>
    <Outcome {report} onrestore={() => importer.restore()} />
  </div>
</section>

<style>
  textarea {
    flex: 1 1 12rem;
    height: 2.3rem;
    padding: 0.4rem 0.7em;
    border: 1px dashed var(--ink-soft);
    border-radius: 0.6rem;
    background: none;
    color: inherit;
    font: inherit;
    overflow: hidden;
    resize: none;
  }
</style>
