// Promises that an AbortSignal rejects, as when another position is shown.

/**
 * A promise that the signal rejects. `begin` gets another, which ends with the promise.
 * @template T
 * @param {AbortSignal} signal
 * @param {(resolve: (value: T) => void, during: AbortSignal) => void} begin
 * @returns {Promise<T>}
 */
export async function until(signal, begin) {
  signal.throwIfAborted();
  const during = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const abort = () => {
        during.abort();
        reject(signal.reason);
      };
      signal.addEventListener('abort', abort, {signal: during.signal});
      begin(resolve, during.signal);
    });
  } finally {
    during.abort();
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export function pause(milliseconds, signal) {
  return until(signal, (resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Plays an animation, unless the person has asked for less motion. It is timed by the clock,
 * since a hidden tab draws no frames.
 * @param {{element?: Element, frames: Keyframe[]}[]} motions
 * @param {{duration: number, easing: string}} timing
 * @param {AbortSignal} signal
 */
export async function animate(motions, timing, signal) {
  signal.throwIfAborted();
  if (motions.length === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const {element, frames} of motions) element?.animate(frames, {...timing, fill: 'forwards'});
  await pause(timing.duration, signal);
}

/**
 * Calls `draw` with the latest value, at most once a frame, and not after the signal.
 * @template T
 * @param {(value: T) => void} draw
 * @param {AbortSignal} [signal]
 */
export function oncePerFrame(draw, signal) {
  /** @type {T[]} */
  let waiting = [];
  return (/** @type {T} */ value) => {
    if (waiting.length === 0) {
      requestAnimationFrame(() => {
        const [latest] = waiting;
        waiting = [];
        if (!signal?.aborted) draw(latest);
      });
    }
    waiting = [value];
  };
}
