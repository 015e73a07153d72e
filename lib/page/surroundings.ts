import type { Surroundings } from '@/lib/table/surroundings';

export function tabSurroundings(): Surroundings {
  const channel = new BroadcastChannel('clock');
  return {
    now: () => performance.now(),
    after(ms, task) {
      const timer = setTimeout(task, ms);
      return () => clearTimeout(timer);
    },
    isHidden: () => document.hidden,
    channel: {
      post: () => channel.postMessage('taken'),
      listen: (listener) => channel.addEventListener('message', listener),
    },
  };
}
