/** Misses against false alarms as the threshold moves, as an SVG picture with a panel for each curve. */
import type { Curve, Point } from './accuracy.js';

const BOX = { left: 50, top: 48, width: 330, height: 170 };
const PANEL = { width: 400, height: 256, across: 2 };
const MOST = { perHour: 10, missed: 0.4 };
const COLOUR = '#0072b2';
const KEY = [
  'Missed, against false alarms an hour, as the threshold moves. Both scales are square roots. The band is the 95% interval of',
  'the misses. The dot is the configured threshold, and its whisker reaches to the 95% upper bound of the false alarms.',
];

/** A square-root scale shows zero, and still gives the low rates room. */
const xOf = (perHour: number): string => (BOX.left + BOX.width * Math.sqrt(perHour / MOST.perHour)).toFixed(1);
const yOf = (share: number): string => (BOX.top + BOX.height * (1 - Math.sqrt(share / MOST.missed))).toFixed(1);

const GRID = [
  ...[0, 0.1, 0.5, 1, 2, 5, 10].map(
    (rate) =>
      `<path d="M${xOf(rate)} ${BOX.top}v${BOX.height}" stroke="#ddd"/><text x="${xOf(rate)}" y="${BOX.top + BOX.height + 18}" text-anchor="middle">${rate}</text>`,
  ),
  ...[0, 1, 2.5, 5, 10, 20, 40].map(
    (percent) =>
      `<path d="M${BOX.left} ${yOf(percent / 100)}h${BOX.width}" stroke="#ddd"/><text x="${BOX.left - 10}" y="${yOf(percent / 100)}" dy="4" text-anchor="end">${percent}%</text>`,
  ),
].join('');

function panel(curve: Curve, place: number): string {
  const { name, speech, clips, hours, points } = curve;
  const line = (shareOf: (point: Point) => number): string[] => [
    ...new Set(points.map((point) => `${xOf(point.false_alarms / hours)},${yOf(shareOf(point))}`)),
  ];
  const band = [...line((point) => point.missed_share_95[0]), ...line((point) => point.missed_share_95[1]).reverse()];
  const [x, y] = [xOf(curve.false_alarms / hours), yOf(curve.missed / clips)];
  const [low, high] = curve.missed_share_95.map(yOf);
  const corner = [PANEL.width * (place % PANEL.across), PANEL.height * Math.floor(place / PANEL.across)];
  return `<g transform="translate(${corner})"><use href="#grid"/><text x="${BOX.left}" y="20" font-weight="bold">${name}</text>
<text x="${BOX.left}" y="36">${clips} clips of ${speech} speech, against ${hours.toFixed(2)} h of talk</text>
<g clip-path="url(#box)" fill="${COLOUR}"><polygon points="${band.join(' ')}" opacity=".15"/>
<polyline points="${line((point) => point.missed / clips).join(' ')}" fill="none" stroke="${COLOUR}" stroke-width="2"${speech === 'synthetic' ? ' stroke-dasharray="6 4"' : ''}/>
<path d="M${x} ${low}V${high}M${x} ${y}H${xOf(curve.false_per_hour_below_95)}" stroke="#d55e00" stroke-width="2"/><circle cx="${x}" cy="${y}" r="4" fill="#d55e00"/></g></g>`;
}

export function plot(curves: readonly Curve[]): string {
  const bottom = PANEL.height * Math.ceil(curves.length / PANEL.across);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${PANEL.across * PANEL.width}" height="${bottom + 44}" font-family="sans-serif" font-size="12">
<title>Misses against false alarms</title><rect width="100%" height="100%" fill="#fff"/>
<defs><g id="grid">${GRID}</g><clipPath id="box"><rect x="${BOX.left - 6}" y="${BOX.top}" width="${BOX.width + 6}" height="${BOX.height + 6}"/></clipPath></defs>
${curves.map(panel).join('\n')}
${KEY.map((line, i) => `<text x="10" y="${bottom + 14 + 16 * i}">${line}</text>`).join('\n')}
</svg>
`;
}
