// Card sounds, made from noise and sine waves, so that there is nothing to download.
import { FOUNDATION, isWon, type Position } from '@/lib/rules/position';

/** Semitones of a major pentatonic scale, in which no two notes clash. */
const SCALE = [0, 2, 4, 7, 9];
const MOST_NOTES = 8;
/** Longer than any sound. Audio that runs keeps some computers awake, even in silence. */
const REST_AFTER_MS = 2500;

const audio = new AudioContext();
const noise = new AudioBuffer({ length: audio.sampleRate / 8, sampleRate: audio.sampleRate });
noise.copyToChannel(
  Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
  0,
);

function sound(
  source: AudioScheduledSourceNode,
  pitch: number,
  volume: number,
  delay: number,
  seconds: number,
): void {
  const start = audio.currentTime + delay;
  const fading = new GainNode(audio, { gain: 0 });
  fading.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.006)
    .exponentialRampToValueAtTime(0.0001, start + seconds);
  source
    .connect(new BiquadFilterNode(audio, { type: 'bandpass', frequency: pitch }))
    .connect(fading)
    .connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

const flick = (delay: number): void =>
  sound(new AudioBufferSourceNode(audio, { buffer: noise }), 1500 + Math.random() * 900, 0.16, delay, 0.11);

function chime(step: number, delay: number): void {
  const frequency = 392 * 2 ** (Math.floor(step / 5) + SCALE[step % 5] / 12);
  sound(new OscillatorNode(audio, { frequency }), frequency, 0.035, delay, 0.5);
}

let resting: number | undefined;

/** A flick for a move, a riffle for a deal, which has no position before it, and a note for each card that goes up. */
export function soundOf(before: Position | undefined, after: Position): void {
  clearTimeout(resting);
  resting = window.setTimeout(() => void audio.suspend(), REST_AFTER_MS);
  // A browser allows no sound until the page has been used.
  if (!navigator.userActivation.hasBeenActive) return;
  void audio.resume();
  for (let n = 0; n < (before ? 1 : 7); n++) flick(n * 0.06);
  const up = before ? after[FOUNDATION].length - before[FOUNDATION].length : 0;
  const notes = isWon(after) ? MOST_NOTES : Math.min(up, MOST_NOTES);
  for (let n = 0; n < notes; n++)
    chime(isWon(after) ? n : (after[FOUNDATION].length - up + n) % 10, 0.1 + n * 0.11);
}
