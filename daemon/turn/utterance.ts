import { InputError, type Place } from '../core/problem.js';
import type { Settings } from '../core/settings.js';

/** Refuses text that no one said in a breath, before any stage spends time on it. */
export function checkUtterance(text: string, { utterance_chars }: Settings['limits'], place: Place = {}): void {
  if (text.length <= utterance_chars) return;
  const message = `the utterance has ${text.length} characters, and the limit is ${utterance_chars}`;
  throw new InputError({ ...place, message, remedy: 'Shorten it, or raise limits.utterance_chars' });
}
