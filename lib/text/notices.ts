import { isSameDeal, type Game } from '@/lib/game/game';
import type { Failure, Notice, SetAsideGame, Settings } from '@/lib/progress';
import type { Stop } from '@/lib/sync/stop';
import { sentences, t } from './catalogue';
import { formatMoment } from './format';
import { describeProgress } from './games';
import { gameName } from './names';

export const describeFailure = ({ code, cause }: Failure): string => t(`note.${code}`, { cause });

export const describeNotice = (notice: Exclude<Notice, 'shortcuts'>): string => t(`notice.${notice}`);

export const describeStop = (stop: Stop): string =>
  stop.route === 'webdav'
    ? sentences(t('notice.stopped.webdav'), t(`webdav.problem.${stop.problem}`))
    : t(`notice.stopped.${stop.problem}`);

/** `kept` is the game that now has its place. */
export function describeDisplaced(
  { game, at }: SetAsideGame,
  kept: Game | undefined,
  settings: Settings,
): string {
  const lost = {
    game: gameName(game.variant),
    deal: String(game.quick?.number ?? game.deal),
    progress: describeProgress(game, settings),
    when: formatMoment(at),
  };
  return kept?.started && isSameDeal(kept, game)
    ? t('notice.displaced.same-deal', { ...lost, kept: describeProgress(kept, settings) })
    : t('notice.displaced.other-deal', lost);
}
