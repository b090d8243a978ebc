/** Conversations with the personas. */
import { driver } from '../memory/driver.js';

export const FAST = { car: { 'Vehicle.Speed': 120 } };
export const WARM = 'switch to the warm persona';

/** A model that writes these texts in turn, and keeps what it was asked. */
export function writing(...texts) {
  const asked = [];
  const write = async (commission) => {
    const next = texts[asked.push(commission) - 1] ?? texts.at(-1);
    return typeof next === 'function' ? next() : { text: next, whole: true };
  };
  const choose = () => Promise.reject(new Error('this model does not plan'));
  return { asked, adapters: [], write, choose, close: async () => {} };
}

export const chatter = (t, options) => driver(t, { pauseMs: 0, ...options });
