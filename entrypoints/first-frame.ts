import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { showFirstFrame } from '@/lib/table/page/first-frame';

export default defineUnlistedScript(() => void showFirstFrame());
