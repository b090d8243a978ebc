/** Plots as SVG, with no script. */
import { rounded } from './figures.js';

export type Point = readonly [x: number, y: number];

export type Chart = { readonly title: string } & (
  | {
      readonly kind: 'bars';
      /** The names of each row's values. */
      readonly series: readonly string[];
      readonly rows: readonly { readonly name: string; readonly values: readonly (number | null | undefined)[] }[];
    }
  | {
      readonly kind: 'lines';
      readonly x: string;
      readonly series: readonly { readonly name: string; readonly points: readonly Point[] }[];
      readonly bands?: readonly { readonly name: string; readonly from: number; readonly to: number }[];
    }
);

/** Okabe and Ito's colours, which most colour-blind readers can tell apart. */
const COLOURS: readonly string[] = ['#0072b2', '#56b4e9', '#d55e00', '#009e73', '#cc79a7'];
const WIDTH = 860;
const TOP = 50;
const CHAR_WIDTH = 7;

/** For HTML and SVG, in text and in quoted attributes. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const at = (value: number): string => value.toFixed(1);
const colourOf = (index: number): string => COLOURS[(2 * index) % COLOURS.length] as string;
const label = (x: number, y: number, text: string | number, more = ''): string =>
  `<text x="${at(x)}" y="${at(y)}" ${more}>${escaped(String(text))}</text>`;
const most = (values: readonly (number | null | undefined)[]): number =>
  values.reduce<number>((top, value) => (Number.isFinite(value) ? Math.max(top, value as number) : top), 0) || 1;

/** Round values from zero to just past the top. */
function ticksTo(top: number): number[] {
  const power = 10 ** Math.floor(Math.log10(top / 5));
  const step = power * ([1, 2, 5].find((factor) => top / (factor * power) <= 6) ?? 10);
  return Array.from({ length: Math.ceil(top / step) + 1 }, (_, i) => rounded(i * step));
}

function framed(title: string, names: readonly string[], height: number, parts: readonly string[]): string {
  let x = 0;
  const legend = names.map((name, i) => {
    const left = x;
    x += 34 + CHAR_WIDTH * name.length;
    return `<rect x="${left}" y="27" width="10" height="10" fill="${colourOf(i)}"/>${label(left + 15, 36, name)}`;
  });
  return `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" font-size="12"><title>${escaped(title)}</title>
${[label(0, 15, title, 'font-size="14" font-weight="600"'), ...legend, ...parts].join('\n')}</svg>`;
}

function bars({ title, series, rows }: Chart & { kind: 'bars' }): string {
  const [left, bar] = [170, 14];
  const pitch = bar * series.length + 10;
  const scale = (WIDTH - left - 60) / most(rows.flatMap(({ values }) => values));
  const parts = rows.flatMap(({ name, values }, row) => [
    label(left - 8, TOP + row * pitch + (bar * series.length) / 2 + 3, name, 'text-anchor="end"'),
    ...values.flatMap((value, i) => {
      if (typeof value !== 'number' || !Number.isFinite(value)) return [];
      const [y, width] = [TOP + row * pitch + i * bar, Math.max(0, value * scale)];
      return `<rect x="${left}" y="${y}" width="${at(width)}" height="${bar - 2}" fill="${colourOf(i)}"/>${label(left + width + 4, y + 10, value, 'font-size="11"')}`;
    }),
  ]);
  return framed(title, series, TOP + rows.length * pitch, parts);
}

function lines({ title, x, series, bands = [] }: Chart & { kind: 'lines' }): string {
  const [left, bottom] = [50, 270];
  const points = series.flatMap((one) => one.points);
  const farthest = most([...points.map((point) => point[0]), ...bands.map(({ to }) => to)]);
  const ys = ticksTo(most(points.map((point) => point[1])));
  const xOf = (value: number): number => left + ((WIDTH - left - 20) * value) / farthest;
  const yOf = (value: number): number => bottom - ((bottom - TOP) * value) / most(ys);
  const parts = [
    ...bands.map(
      ({ from, to }) =>
        `<rect x="${at(xOf(from))}" y="${TOP}" width="${at(xOf(to) - xOf(from))}" height="${bottom - TOP}" fill="#eef1f4" stroke="#fff"/>`,
    ),
    ...ys.map(
      (y) =>
        `<path d="M${left} ${at(yOf(y))}H${WIDTH - 20}" stroke="#d8dce0"/>${label(left - 6, yOf(y) + 4, y, 'text-anchor="end"')}`,
    ),
    ...ticksTo(farthest)
      .filter((value) => value <= farthest)
      .map((value) => label(xOf(value), bottom + 16, value, 'text-anchor="middle"')),
    label((left + WIDTH) / 2, bottom + 34, x, 'text-anchor="middle"'),
    ...series.map(
      (one, i) =>
        `<polyline points="${one.points.map(([px, py]) => `${at(xOf(px))},${at(yOf(py))}`).join(' ')}" fill="none" stroke="${colourOf(i)}" stroke-width="1.5"/>`,
    ),
    ...bands.map(({ name, from }) =>
      label(0, 0, name, `transform="translate(${at(xOf(from) + 4)} ${TOP + 4}) rotate(90)" fill="#444" font-size="11"`),
    ),
  ];
  return framed(
    title,
    series.map(({ name }) => name),
    bottom + 42,
    parts,
  );
}

export function draw(chart: Chart): string {
  return chart.kind === 'bars' ? bars(chart) : lines(chart);
}
