/** The car from above, nose up. Each part is handed its signal's value, and the style sheet moves it. */
import type { Seat, Value } from '../../app/api.js';
import type { Live } from '../wire.js';
import { type Child, setText, styled, svg } from './dom.js';
import { type Page, SEATS } from './page.js';

const WIDTH = 400;
const HEIGHT = 440;
const MIDDLE = WIDTH / 2;
const ROW_Y = { front: 166, rear: 268 } as const;

const path = (name: string, d: string): SVGElement => svg('path', { class: name, d });
const box = (name: string, x: number, y: number, width: number, height: number, rx: number): SVGElement =>
  svg('rect', { class: name, x, y, width, height, rx });
const disc = (name: string, cx: number, cy: number, r: number): SVGElement => svg('circle', { class: name, cx, cy, r });
const group = (name: string, ...children: Child[]): SVGElement => svg('g', { class: name }, ...children);

/** Parts are drawn for the left side, and mirrored for the right. */
const MIRRORED = `translate(${WIDTH} 0) scale(-1 1)`;
const onBothSides = (draw: () => SVGElement): SVGElement[] => [draw(), svg('g', { transform: MIRRORED }, draw())];

function glow(id: string, kind: 'linearGradient' | 'radialGradient', attributes = {}): SVGElement {
  return svg(kind, { id, ...attributes }, svg('stop', { offset: 0 }), svg('stop', { offset: 1, 'stop-opacity': 0 }));
}

export class CarDrawing {
  readonly element: SVGElement;
  readonly #updates: ((live: Live) => void)[] = [];
  readonly #seats = new Map<Seat, SVGElement>();

  constructor(private readonly page: Page) {
    this.element = svg(
      'svg',
      { class: 'car', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': page.word('drawing') },
      svg('defs', {}, glow('beam', 'linearGradient', { y1: 1, x2: 0, y2: 0 }), glow('lamp', 'radialGradient')),
      this.#part('daylight', box('dark', -WIDTH, -HEIGHT, 3 * WIDTH, 3 * HEIGHT, 0)),
      this.#part('speed', path('lanes', `M4 ${-HEIGHT}v${3 * HEIGHT}M${WIDTH - 4} ${-HEIGHT}v${3 * HEIGHT}`)),
      ...this.#outside(),
      ...this.#inside(),
      ...SEATS.flatMap((seat) => [this.#seat(seat), this.#legend(seat)]),
      this.#part('dome_light', group('light', disc('halo', MIDDLE, 214, 62), disc('bulb', MIDDLE, 214, 5))),
      this.#part('rain', this.#rain()),
      this.#label('speed', { class: 'speedometer', x: 14, y: HEIGHT - 14 }),
    );
    this.markSpeaker();
  }

  show(live: Live): void {
    for (const update of this.#updates) update(live);
  }

  markSpeaker(): void {
    for (const [seat, element] of this.#seats) element.classList.toggle('speaker', seat === this.page.seat);
  }

  /** False if the car lacks the part. */
  #follow(name: string, element: SVGElement, update: (value: Value | undefined, signal: string) => void): boolean {
    const signal = this.page.setup.parts[name];
    if (signal === undefined) return false;
    this.#updates.push(({ car }) => {
      element.classList.toggle('unknown', signal in car.unknown);
      update(car.values[signal], signal);
    });
    return true;
  }

  /**
   * Gives the element the class `on`, and a variable named for the part: a colour, or a number's share of its range,
   * which is below zero if the number is.
   */
  #part(name: string, element: SVGElement): SVGElement | false {
    element.dataset.part = name;
    const variable = name.slice(name.indexOf('.') + 1);
    const fitted = this.#follow(name, element, (value, signal) => {
      const domain = this.page.setup.daemon.signals[signal]?.domain;
      const on = domain?.type === 'enum' ? value !== undefined && value !== domain.values[0] : Boolean(value);
      element.classList.toggle('on', on);
      element.classList.toggle('below', Number(value) < 0);
      if (value === undefined) return;
      const share = domain?.type === 'number' ? Number(value) / (domain.max || 1) : Number(on);
      styled(element, { [variable]: domain?.type === 'color' ? String(value) : share });
    });
    return fitted && element;
  }

  /** As `#part`, for a part that only shapes others, which are drawn even without it. */
  #around(name: string, kind: string, ...children: Child[]): SVGElement {
    const element = group(kind, ...children);
    return this.#part(name, element) || element;
  }

  #label(name: string, attributes: Record<string, string | number>, title?: string): SVGElement | false {
    const element = svg('text', attributes);
    const word = (value: Value | undefined, signal: string): void =>
      setText(element, [title, this.page.shown(signal, value)].filter(Boolean).join(' '));
    return this.#follow(name, element, word) && element;
  }

  #outside(): Child[] {
    const lamp = (name: string, kind: string, draw: () => SVGElement): Child =>
      this.#part(name, group(kind, ...onBothSides(draw)));
    return [
      lamp('high_beam', 'beam', () => path('', 'M136 70L112 0H190L166 60Z')),
      lamp('low_beam', 'beam', () => path('', 'M132 74L88 14H186L168 60Z')),
      lamp('front_fog', 'beam', () => path('', 'M124 84L66 50L140 34L150 62Z')),
      ...onBothSides(() => group('', box('tyre', 106, 98, 14, 48, 5), box('tyre', 106, 340, 14, 48, 5))),
      path(
        'body',
        'M200 52C262 52 284 66 287 112L288 368C288 412 268 426 200 426C132 426 112 412 112 368L113 112C116 66 138 52 200 52Z',
      ),
      ...onBothSides(() => path('crease', 'M150 116Q152 86 174 66')),
      ...onBothSides(() => path('lens', 'M124 86Q130 66 162 60L158 71Q138 76 124 86Z')),
      lamp('parking_lights', 'lit', () => path('', 'M124 86Q130 66 162 60L158 71Q138 76 124 86Z')),
      ...onBothSides(() => path('tail', 'M120 398Q128 416 156 421')),
      lamp('rear_fog', 'red', () => disc('', 170, 424, 5)),
      lamp('hazards', 'hazard', () => group('', disc('', 119, 92, 7), disc('', 119, 396, 7))),
      path('lid', 'M138 390Q200 402 262 390L256 410Q200 422 144 410Z'),
      this.#part('trunk', path('trunk', 'M138 390Q200 402 262 390L256 410Q200 422 144 410Z')),
    ];
  }

  #inside(): Child[] {
    const wiper = (x: number): SVGElement => path('wiper', `M${x} 122h34`);
    return [
      box('cabin', 128, 158, 144, 198, 14),
      path('glass', 'M130 128Q200 104 270 128L262 154Q200 142 138 154Z'),
      path('glass', 'M138 360Q200 370 262 360L268 382Q200 396 132 382Z'),
      this.#part('front_defrost', path('defrost', 'M156 144q-5-5 0-9t0-8M200 139q-5-5 0-9t0-8M244 144q-5-5 0-9t0-8')),
      this.#part('rear_defrost', path('defrost', 'M146 369Q200 378 254 369M143 377Q200 388 257 377')),
      this.#part('wipers', group('wipers', wiper(160), wiper(204))),
      this.#part('sunroof', group('sunroof', box('opening', 162, 240, 76, 36, 6), box('pane', 162, 240, 76, 36, 6))),
    ];
  }

  #seat(seat: Seat): SVGElement {
    const [row, side] = seat.split('_') as [keyof typeof ROW_Y, string];
    const y = ROW_Y[row];
    const part = (name: string, element: SVGElement): Child => this.#part(`${seat}.${name}`, element);
    const around = (name: string, kind: string, ...children: Child[]): SVGElement =>
      this.#around(`${seat}.${name}`, kind, ...children);
    const chair = around(
      'travel',
      'travel',
      around(
        'heating',
        'chair',
        box('cushion', 144, y + 24, 40, 32, 8),
        around('recline', 'recline', box('cushion', 141, y + 54, 46, 13, 6)),
      ),
      part('massage', path('massage', `M152 ${y + 35}q4-5 8 0t8 0t8 0M152 ${y + 45}q4-5 8 0t8 0t8 0`)),
    );
    this.#seats.set(seat, chair);
    const strip = part('ambient', path('ambient', `M132 ${y + 8}v68`));
    return svg(
      'g',
      { transform: side === 'right' && MIRRORED },
      row === 'front' && around('mirror_folded', 'mirror', box('body', 95, 146, 20, 10, 4)),
      part('window', group('window', box('opening', 115, y, 10, 86, 4), box('pane', 115, y, 10, 86, 4))),
      around('ambient_color', '', around('ambient_intensity', '', strip)),
      chair,
      seat === this.page.setup.daemon.driver_seat &&
        this.#around('wheel_heating', 'wheel', box('', 148, y + 4, 32, 8, 4)),
      this.#around('air_conditioning', 'air', part('fan', path('fan', `M139 ${y + 10}v22M190 ${y + 12}v22`))),
      part('reading_light', group('light', disc('halo', 164, y + 38, 40), disc('bulb', 190, y + 60, 3))),
      part(
        'locked',
        group('lock', path('shackle', `M98.5 ${y + 68}v-3a3 3 0 0 1 6 0v3`), box('', 96, y + 68, 11, 8, 2)),
      ),
    );
  }

  #legend(seat: Seat): SVGElement {
    const { word, term } = this.page;
    const [row, side] = seat.split('_') as [keyof typeof ROW_Y, string];
    const [x, y] = [side === 'left' ? 14 : WIDTH - 14, ROW_Y[row]];
    return svg(
      'g',
      { class: 'legend', 'text-anchor': side === 'left' ? 'start' : 'end' },
      svg('text', { class: 'name', x, y: y + 4 }, term('seat', seat)),
      this.#label(`${seat}.temperature`, { class: 'large', x, y: y + 26 }),
      this.#label(`${seat}.fan`, { x, y: y + 43 }, word('fan')),
      this.#label(`${seat}.window`, { x, y: y + 59 }, word('window')),
    );
  }

  /** Streaks at uneven distances, which fall as their dashes move. */
  #rain(): SVGElement {
    const streak = (i: number): SVGElement => path('', `M${i * 23} ${-((i * 37) % 60)}l-70 ${HEIGHT + 70}`);
    return group('rain', ...Array.from({ length: 21 }, (_, i) => streak(i)));
  }
}
