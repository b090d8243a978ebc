/** A flow's states and transitions, with the state that the conversation is in. */
import type { FlowDescription } from '../../app/api.js';
import { fill, html, panel, select, setText, svg } from './dom.js';
import type { Page, Panel } from './page.js';

const END = 'end';
const KINDS = ['ask', 'search', 'choose', 'retry', 'flow', 'call'];
const NODE = { width: 84, height: 38 };
const PITCH = { x: 152, y: 62 };
const MARGIN = 14;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Each state that a state leads to, with the events that do. */
function edgesOf({ states }: FlowDescription, name: string): Map<string, string[]> {
  const edges = new Map<string, string[]>();
  for (const [event, to] of Object.entries(states[name]?.next ?? {})) {
    if (to !== undefined) edges.set(to, [...(edges.get(to) ?? []), event]);
  }
  return edges;
}

/** A state's column is the longest way to it that does not go round. A loop's states hang below the main line. */
function placesOf(flow: FlowDescription): Map<string, Point> {
  const columns = new Map<string, number>();
  const visit = (name: string, way: readonly string[]): void => {
    if (way.includes(name) || way.length <= (columns.get(name) ?? -1)) return;
    columns.set(name, way.length);
    for (const to of edgesOf(flow, name).keys()) visit(to, [...way, name]);
  };
  visit(flow.start, []);
  const loops = (name: string): number =>
    Number([...edgesOf(flow, name).keys()].some((to) => (columns.get(to) ?? 0) <= (columns.get(name) ?? 0)));
  const taken = new Map<number, number>();
  const places = [...columns]
    .sort(([a], [b]) => loops(a) - loops(b))
    .map(([name, column]): [string, Point] => {
      const row = Math.max(taken.get(column) ?? 0, loops(name));
      taken.set(column, row + 1);
      return [name, { x: column * PITCH.x + NODE.width / 2, y: row * PITCH.y }];
    });
  return new Map(places);
}

/** An edge that passes a column arches over it, and one that goes back runs underneath. */
function curveOf(from: Point, to: Point): [Point, Point, Point, Point] {
  const [halfX, halfY] = [NODE.width / 2, NODE.height / 2];
  const at = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
  if (to.x <= from.x) {
    const y = Math.max(from.y + halfY, to.y + PITCH.y);
    return [
      at(from, -halfX, halfY / 2),
      { x: to.x + halfX, y: y + halfY },
      { x: to.x, y: y + halfY },
      at(to, 0, halfY),
    ];
  }
  if (to.x - from.x > PITCH.x && from.y === 0) {
    const lift = (-12 * (to.x - from.x)) / PITCH.x - halfY;
    return [at(from, 16, -halfY), at(from, 40, lift), at(to, -40, lift), at(to, -16, -halfY)];
  }
  const reach = Math.max((PITCH.x - NODE.width) / 2, (to.x - from.x - NODE.width) * 0.8);
  const rises = to.x - from.x > PITCH.x && to.y < from.y;
  const end = rises ? at(to, 0, halfY) : at(to, -halfX, 0);
  return [at(from, halfX, 0), at(from, halfX + reach, 0), rises ? { x: to.x, y: from.y } : at(end, -reach, 0), end];
}

function pointOn([a, b, c, d]: [Point, Point, Point, Point], t: number): Point {
  const s = 1 - t;
  const mix = (axis: keyof Point): number =>
    s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
  return { x: mix('x'), y: mix('y') };
}

function diagram({ term }: Page, flow: FlowDescription, current: string | undefined): SVGElement {
  const places = placesOf(flow);
  const reached = [...places.values()].flatMap(({ y }) => [y - NODE.height / 2, y + NODE.height / 2]);
  const edges = [...places].flatMap(([name, from]) =>
    [...edgesOf(flow, name)].flatMap(([to, events]) => {
      const [a, b, c, d] = curveOf(from, places.get(to) as Point);
      // Two edges that cross do so in the middle.
      const crosses = d.y !== a.y && d.x > a.x && d.x - a.x < PITCH.x;
      const { x, y } = pointOn([a, b, c, d], crosses ? 0.4 : 0.5);
      const lines = Math.abs(d.x - a.x) < PITCH.x ? events : [events.join(', ')];
      reached.push(y);
      return [
        svg('path', { class: 'edge', d: `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${d.x} ${d.y}` }),
        ...lines.map((line, i) => svg('text', { class: 'event', x, y: y + (crosses ? 3 : -4) + 14 * i }, line)),
      ];
    }),
  );
  const nodes = [...places].map(([name, { x, y }]) => {
    const kind = KINDS.find((key) => key in (flow.states[name] ?? {}));
    const frame = { x: x - NODE.width / 2, y: y - NODE.height / 2, ...NODE, rx: name === END ? NODE.height / 2 : 7 };
    return svg(
      'g',
      { class: name === current ? 'state current' : 'state', 'data-state': name },
      svg('rect', frame),
      svg('text', { x, y: kind ? y - 1 : y + 4 }, name),
      kind && svg('text', { class: 'kind', x, y: y + 12 }, term('state', kind)),
    );
  });
  const [top, bottom] = [Math.min(...reached) - MARGIN, Math.max(...reached) + MARGIN];
  const width = Math.max(...[...places.values()].map(({ x }) => x)) + NODE.width / 2 + 4;
  const head = { id: 'arrow', viewBox: '0 0 8 8', refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: 'auto' };
  return svg(
    'svg',
    {
      class: 'diagram',
      width,
      viewBox: `-2 ${top} ${width} ${bottom - top}`,
      role: 'img',
      'aria-label': flow.description,
    },
    svg('marker', head, svg('path', { d: 'M0 0L8 4L0 8Z' })),
    ...edges,
    ...nodes,
  );
}

export function flowPanel(page: Page): Panel {
  const { word, term } = page;
  const { flows } = page.setup.daemon;
  const [picture, status] = [html('div', { class: 'picture' }), html('p', { class: 'faint', role: 'status' })];
  let path: readonly { readonly flow: string; readonly state: string }[] = [];
  const draw = (name: string): void => {
    const flow = flows[name];
    fill(picture, flow && diagram(page, flow, path.find((at) => at.flow === name)?.state));
  };
  const chosen = select(
    Object.keys(flows).map((name) => [name, name]),
    draw,
    { name: 'flow', 'aria-label': word('flow') },
  );
  draw(chosen.value);
  return {
    element: panel('flow', word('flow'), [status, chosen], picture),
    show({ dialogue }) {
      const talk = dialogue.find(({ tasks }) => tasks.length > 0) ?? dialogue.find(({ awaiting }) => awaiting);
      const now = talk?.tasks.at(-1)?.path ?? [];
      const innermost = now.at(-1);
      if (JSON.stringify(now) !== JSON.stringify(path)) {
        path = now;
        chosen.value = innermost?.flow ?? chosen.value;
        draw(chosen.value);
      }
      const facts = { seat: page.seatName(talk?.seat ?? 'unknown'), flow: now.map(({ flow }) => flow).join(' › ') };
      const where = innermost ? word('flow_at', { ...facts, state: innermost.state }) : word('no_flow');
      setText(status, talk?.awaiting ? `${where} ${term('awaiting', talk.awaiting)}` : where);
    },
  };
}
