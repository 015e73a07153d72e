import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showFirstFrame } from '@/lib/newtab/first-frame';

export default defineUnlistedScript(() => void showFirstFrame());
