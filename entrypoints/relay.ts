import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { provideRelayScript } from '@/lib/platform/relay-script';
import { visit } from '@/lib/sync/relay/visit';

export default defineUnlistedScript(() => provideRelayScript(visit));
