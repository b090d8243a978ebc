/** The record of a plan: every step that was tried, the abandoned ones included. */

export interface PlanNode {
  readonly id: number;
  /** The step that it followed; null for a first one. */
  readonly parent: number | null;
  /** The thought and the action, as the model wrote them. */
  readonly step: string;
  readonly probability: number;
  observation: string;
  /** Its thought contradicted the car's state. */
  drifted?: true;
  /** A backtrack took it out of the prompt. */
  abandoned?: true;
}

export type Ending =
  | 'done'
  /** The condition does not hold, or the car does not say. */
  | 'unmet'
  | 'unreadable'
  /** A question is open: the sandbox's, or the planner's own. */
  | 'confirming'
  | 'proposed'
  | 'ask'
  | 'unable'
  | 'nothing'
  /** The model was too unsure even to ask. */
  | 'unsure'
  | 'step_limit'
  | 'time_limit'
  | 'interrupted'
  | 'model_failed';

export interface PlanTree {
  readonly gloss: string;
  readonly tools: readonly string[];
  readonly nodes: readonly PlanNode[];
  readonly ending: Ending;
}

function labelOf({ step, observation, probability, drifted, abandoned }: PlanNode): string {
  const marks = [probability.toFixed(2), ...(drifted ? ['drift'] : []), ...(abandoned ? ['abandoned'] : [])];
  return `${step}${observation && ` = ${observation}`} (${marks.join(', ')})`;
}

function asText({ gloss, nodes, ending }: PlanTree): string[] {
  const below = (parent: number | null, indent: string): string[] =>
    nodes
      .filter((node) => node.parent === parent)
      .flatMap((node) => [`${indent}${labelOf(node)}`, ...below(node.id, `${indent}  `)]);
  return [gloss, ...below(null, '  '), ending];
}

function asMermaid({ gloss, nodes, ending }: PlanTree): string[] {
  const box = (id: string, text: string): string =>
    `${id}["${text.replace(/[^\p{L}\d .,=()]/gu, (sign) => `#${sign.codePointAt(0)};`)}"]`;
  const idOf = (id: number | null | undefined): string => (typeof id === 'number' ? `step${id}` : 'request');
  return [
    'flowchart TD',
    `  ${box('request', gloss)}`,
    ...nodes.map(
      (node) => `  ${idOf(node.parent)} ${node.abandoned ? '-.->' : '-->'} ${box(idOf(node.id), labelOf(node))}`,
    ),
    `  ${idOf(nodes.findLast(({ abandoned }) => !abandoned)?.id)} --> ${box('ending', ending)}`,
  ];
}

export function drawPlan(tree: PlanTree, format: 'text' | 'mermaid'): string {
  return (format === 'text' ? asText : asMermaid)(tree).join('\n');
}
