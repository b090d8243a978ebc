/** Misses against false alarms as the threshold moves, as an SVG picture. */
import type { Curve } from './accuracy.js';

const BOX = { left: 60, top: 20, width: 620, height: 300 };
const MOST = { perHour: 10, missed: 0.3 };
/** Okabe and Ito's colours, which most colour-blind readers can tell apart. */
const COLOURS = ['#0072b2', '#56b4e9', '#d55e00', '#009e73', '#cc79a7'];
const LINE = 18;

/** A square-root scale shows zero, and still gives the low rates room. */
const xOf = (perHour: number): string => (BOX.left + BOX.width * Math.sqrt(perHour / MOST.perHour)).toFixed(1);
const yOf = (share: number): string => (BOX.top + BOX.height * (1 - share / MOST.missed)).toFixed(1);

export function plot(curves: readonly Curve[]): string {
  const bottom = BOX.top + BOX.height;
  const grid = [
    ...[0, 0.1, 0.5, 1, 2, 5, 10].map(
      (rate) =>
        `<path d="M${xOf(rate)} ${BOX.top}V${bottom}" stroke="#ddd"/><text x="${xOf(rate)}" y="${bottom + 16}" text-anchor="middle">${rate}</text>`,
    ),
    ...[0, 5, 10, 15, 20, 25, 30].map(
      (percent) =>
        `<path d="M${BOX.left} ${yOf(percent / 100)}h${BOX.width}" stroke="#ddd"/><text x="${BOX.left - 10}" y="${yOf(percent / 100)}" dy="4" text-anchor="end">${percent}%</text>`,
    ),
  ];
  const lines = curves.map(
    ({ name, speech, clips, missed, missed_share_95: [low, high], hours, false_alarms, points }, i) => {
      const colour = COLOURS[i % COLOURS.length];
      const path = points.map((point) => `${xOf(point.false_alarms / hours)},${yOf(point.missed / clips)}`).join(' ');
      const x = xOf(false_alarms / hours);
      const dashes = speech === 'synthetic' ? ' stroke-dasharray="6 4"' : '';
      return `<g clip-path="url(#box)" stroke="${colour}" fill="none" stroke-width="2"><polyline points="${path}"${dashes}/>
<path d="M${x} ${yOf(low)}V${yOf(high)}" stroke-width="${10 - i}" opacity=".2"/><circle cx="${x}" cy="${yOf(missed / clips)}" r="4" fill="${colour}"/></g>
<text x="${BOX.left}" y="${bottom + 60 + i * LINE}" fill="${colour}">${name}: ${clips} ${speech} clips, against ${hours.toFixed(2)} h of talk</text>`;
    },
  );
  const size = `width="${BOX.left + BOX.width + 20}" height="${bottom + 60 + curves.length * LINE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13">
<title>Misses against false alarms</title><rect width="100%" height="100%" fill="#fff"/>
<clipPath id="box"><rect x="${BOX.left - 6}" y="${BOX.top}" width="${BOX.width + 6}" height="${BOX.height + 6}"/></clipPath>
${[...grid, ...lines].join('\n')}
<text x="${BOX.left + BOX.width / 2}" y="${bottom + 36}" text-anchor="middle">False alarms an hour. A dot is the configured threshold, with its 95% interval.</text>
<text transform="translate(14 ${BOX.top + BOX.height / 2}) rotate(-90)" text-anchor="middle">Missed</text>
</svg>
`;
}
