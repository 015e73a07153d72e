// What the table shows and says of each thing that happens on it.
import type { Game } from '@/lib/game/game';
import type { Settings } from '@/lib/progress';
import { VARIANTS } from '@/lib/rules/variants';
import type { TableEvent, Why } from '@/lib/table/events';
import { describeLoss, describeWayBack, narrateHint } from './advice';
import { labels, sentences, t } from './catalogue';
import { gameName } from './names';
import {
  narrateGame,
  narrateMove,
  narrateProgress,
  narrateSelection,
  narrateTurn,
  narrateUndo,
} from './narration';
import { describeRefusal } from './refusals';

export interface Telling {
  /** For the screen. An empty one takes away the note that is there. */
  note?: string;
  /** Whether the note stays until it is dismissed or play goes on. */
  lasting?: boolean;
  /** For a screen reader, if that is other than the note. */
  spoken?: string;
  /** Whether it is spoken after what was last said, rather than in its place. */
  follows?: boolean;
}

function noteOf(event: Why, game: Game): string {
  const aside = 'setAside' in event && event.setAside && { deal: String(event.setAside.deal) };
  switch (event.why) {
    case 'chosen':
      return '';
    case 'not-offered':
      return t('note.no-daily', { game: gameName(game.variant) });
    case 'dealt':
      if (event.hasEarlierGame) return t('note.fresh-start');
      return aside ? t(event.canUndo ? 'note.new-deal' : 'note.set-aside', aside) : '';
    case 'returned':
      return sentences(game.started && t('note.back-to-game'), event.leftUnfinished && t('note.daily-saved'));
    case 'taken-back':
      if (game.start) return '';
      return event.isCounted ? t('note.back-to-game') : t('note.took-back', { deal: String(game.deal) });
    case 'trying':
      return sentences(t('note.trying', { number: game.moves + 1 }), aside && t('note.set-aside', aside));
  }
}

/** `game` is the one on the table once the event has happened. */
export function tell(event: TableEvent, game: Game, settings: Settings): Telling {
  switch (event.type) {
    case 'played':
    case 'redone':
      return { note: '', spoken: narrateTurn(game, settings) };
    case 'undone':
      return { note: '', spoken: narrateUndo(game) };
    case 'restarted':
      return { note: t('note.restarted'), spoken: narrateTurn(game) };
    case 'handed-over':
      return { note: t('demo.handed-over') };
    case 'went-back':
      return { note: describeWayBack(event.from, game, event.way), lasting: true };
    case 'updated':
      return event.by === 'sync'
        ? { note: t('note.synced') }
        : event.by === 'stale'
          ? { note: t('note.stale') }
          : {};
    case 'shown': {
      const note = noteOf(event, game);
      const isBack = event.why === 'taken-back';
      return {
        note,
        spoken: isBack ? sentences(note, narrateProgress(game)) : sentences(narrateGame(game), note),
      };
    }
    case 'refused':
      return { note: describeRefusal(event.refusal) };
    case 'auto-move':
      return { spoken: labels(t('settings.auto-move.brief'), t(`settings.auto-move.${event.mode}`)) };
    case 'selected':
      return { spoken: narrateSelection(game, event.run) };
    case 'put-back':
      return { spoken: t('spoken.put-back') };
    case 'cancelled':
      return { note: '' };
    case 'unloaded':
      return {};
    case 'thinking':
      return { note: '', spoken: '' };
    case 'hinted':
      return { spoken: narrateHint(game.position, event.hint) };
    case 'no-advice':
      return { note: t(`advice.${event.code}`) };
    case 'lost':
      return { spoken: describeLoss(game, event.isStuck), follows: true };
    case 'demo-started':
      return { spoken: t('demo.started', event) };
    case 'demo-stepped':
      return { spoken: narrateMove(VARIANTS[game.variant], event.position, event.move) };
    case 'demo-stepped-back':
      return { spoken: t('demo.stepped-back', event) };
    case 'demo-over':
      return { spoken: t('demo.over') };
  }
}
