import type { Notice } from '@/lib/progress/merge/notices';
import type { Failure } from '@/lib/progress/store/journal';
import { t } from './catalogue';
import { gameName } from './names';

export const describeFailure = ({ code, cause }: Failure): string => t(`note.${code}`, { cause });

export const describeNotice = (notice: Notice): string =>
  notice.kind === 'set-aside'
    ? t('notice.set-aside', { game: gameName(notice.variant), deal: String(notice.deal) })
    : t(`notice.${notice.kind}`);
