/** Draws flow tables, for a terminal, for Mermaid and for Graphviz. */
import { END, type Flow, type FlowState, transitionsOf } from './flows.js';

type Named = readonly (readonly [string, Flow])[];

function labelOf(state: FlowState): string {
  if ('ask' in state) return `ask for ${state.ask}`;
  if ('search' in state) return `search with ${state.search}`;
  if ('choose' in state) return `choose a ${state.choose}`;
  if ('retry' in state) return `count a try at ${state.retry}`;
  return 'flow' in state ? `run ${state.flow}` : `call ${state.call}`;
}

/** A node's id, then its label; and an edge's two ends, then its event. */
function graphOf(name: string, { start, states }: Flow): { nodes: string[][]; edges: string[][] } {
  const id = (state: string): string => `${name}__${state}`;
  const named = Object.entries(states);
  return {
    nodes: [
      [id('_start'), 'start'],
      ...named.map(([key, state]) => [id(key), `${key}: ${labelOf(state)}`]),
      [id(END), END],
    ],
    edges: [
      [id('_start'), id(start), ''],
      ...named.flatMap(([key, state]) => transitionsOf(state).map(([event, to]) => [id(key), id(to), event])),
    ],
  };
}

function text(flows: Named): string[] {
  return flows.flatMap(([name, { description, slots, start, states }]) => [
    `${name}: ${description}`,
    `  slots: ${slots.join(', ')}`,
    ...Object.entries(states).flatMap(([key, state]) => [
      `  ${key === start ? '●' : '○'} ${key} (${labelOf(state)})`,
      ...transitionsOf(state).map(([event, to], i, all) => `    ${i + 1 < all.length ? '├' : '└'}─ ${event} → ${to}`),
    ]),
    '',
  ]);
}

function mermaid(flows: Named): string[] {
  const drawn = flows.flatMap(([name, flow]) => {
    const { nodes, edges } = graphOf(name, flow);
    return [
      `  subgraph flow_${name}["${name}"]`,
      ...nodes.map(([id, label]) => `    ${id}["${label}"]`),
      ...edges.map(([from, to, event]) => `    ${from} -->${event && `|${event}|`} ${to}`),
      '  end',
    ];
  });
  return ['flowchart TD', ...drawn];
}

function dot(flows: Named): string[] {
  const drawn = flows.flatMap(([name, flow]) => {
    const { nodes, edges } = graphOf(name, flow);
    return [
      `  subgraph cluster_${name} {`,
      `    label="${name}";`,
      ...nodes.map(([id, label]) => `    ${id} [label="${label}"];`),
      ...edges.map(([from, to, event]) => `    ${from} -> ${to} [label="${event}"];`),
      '  }',
    ];
  });
  return ['digraph flows {', '  node [shape=box];', ...drawn, '}'];
}

export const DRAWINGS = { text, mermaid, dot } as const;
