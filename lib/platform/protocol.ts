import { defineExtensionMessaging } from '@webext-core/messaging';

/** `pause`: the player has stopped for now. `look`: the player is back, and may have played elsewhere. */
export type SyncRequest = 'pause' | 'look';

/** Every message between the extension's pages and its background. */
interface Protocol {
  /** To the background: now is a good time to sync. */
  sync(request: SyncRequest): void;
  /** To every new tab. Without the `tabs` permission no tab's address can be seen, so each answers with its id. */
  findTab(): number | undefined;
  /** To one of them: come to the front, and go to an address, given without its `#`. */
  showTab(address: string): true;
}

export const { sendMessage, onMessage } = defineExtensionMessaging<Protocol>();
