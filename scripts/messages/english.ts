// Importing this gives lib/text its words outside a browser: commands and tests speak English.
import { useWording } from '@/lib/text/catalogue';
import { loadWording } from '@/lib/text/languages';

const english = await loadWording({ language: 'en', locale: 'en-US' });
useWording(() => english);
