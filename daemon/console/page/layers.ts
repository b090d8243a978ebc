import type { ActionResult, Decision, Layer } from '../../app/api.js';

const LAYERS: readonly Layer[] = ['whitelist', 'parameters', 'context', 'rate'];

/**
 * The first layer that objects decides, and those after it are not reached. What no rule objects to has passed all
 * four, and only a stop is approved at the first.
 */
export function verdictsOf({
  decision,
  layer,
}: Pick<ActionResult, 'decision' | 'layer'>): [Layer, Decision | 'skipped'][] {
  const deciding = LAYERS.indexOf(decision === 'approve' && layer === 'context' ? 'rate' : layer);
  return LAYERS.map((one, i) => [one, i < deciding ? 'approve' : i === deciding ? decision : 'skipped']);
}
