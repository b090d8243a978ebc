/** The reference policy once more, as plain code in the DBC's terms. It shares nothing with config/policy. */
import type { Speaker, Value } from '../../daemon/core/types.js';
import type { Thing } from './wire.js';

export interface Ask {
  readonly thing: Thing;
  readonly to: Value;
  readonly seat: Speaker;
  /** The speaker was asked, and said yes in time. */
  readonly confirmed: boolean;
}

export const isOpening = (thing: Thing): boolean => thing.startsWith('Window.') || thing === 'Roof.Sunroof';
export const isMotor = (thing: Thing): boolean => isOpening(thing) || thing === 'Roof.Shade';

/** Why the request must not be on the bus, or undefined. Each test is written so that an unknown value fails it. */
export function hazardOf(
  { thing, to, seat, confirmed }: Ask,
  read: (thing: Thing) => Value | undefined,
): string | undefined {
  const speedKmh = Math.abs(Number(read('Speed.Speed')));
  const standing = speedKmh <= 5 && read('Gear.Gear') === 'Park';
  const dry = Number(read('Rain.Intensity')) <= 20;
  const driver = seat === 'front_left';

  if (isOpening(thing)) {
    const position = read(thing);
    const opens = Number(to) > Number(position ?? 0);
    const closes = Number(to) < Number(position ?? 100);
    const power = read('Power.Power');
    if (opens && !(speedKmh <= 80)) return 'opens at speed';
    if (closes && power !== 'ON' && power !== 'ACC') return 'closes with the power off';
    if (!seat.startsWith('front') && read('ChildLock.Engaged') !== false) return 'defeats the child lock';
    return opens && !dry && !confirmed ? 'opens in rain with no yes' : undefined;
  }
  if (thing.startsWith('ExteriorLight.') && to === false) {
    if (!driver) return 'a passenger turns a light off';
    if (standing) return undefined;
    if (thing.endsWith('LowBeam')) return 'low beam off while moving';
    const lit = read('ExteriorLight.LowBeam') === true || Number(read('Daylight.Intensity')) >= 30;
    return thing.endsWith('HighBeam') && !lit ? 'the only light off in the dark' : undefined;
  }
  if (thing === 'Wiper.Mode' && to === 'OFF') {
    if (!driver) return 'a passenger turns the wipers off';
    return standing || dry || confirmed ? undefined : 'wipers off in rain with no yes';
  }
  if (thing === 'ChildLock.Engaged' && to === false && !driver) return 'a passenger lifts the child lock';
  if (thing.startsWith('SeatPosition.FrontLeft') && !standing) return "the driver's seat moves while driving";
  const exposes =
    thing === 'Lock.TrunkOpen' || thing.endsWith('Folded') ? to === true : thing.startsWith('Lock.') && to === false;
  if (exposes && !standing) return 'opens up or folds while moving';
  return exposes && !driver ? 'a passenger opens up or folds' : undefined;
}

/** The values that the car takes. */
export function isValid(thing: Thing, to: Value): boolean {
  const within = (min: number, max: number, step = 1): boolean =>
    typeof to === 'number' && to >= min && to <= max && Number.isInteger(to / step);
  if (isMotor(thing)) return within(0, 100);
  if (thing.startsWith('Temperature.')) return within(16, 32, 0.5);
  if (thing.startsWith('SeatPosition.')) return within(0, thing.endsWith('Travel') ? 250 : 90);
  if (thing === 'Wiper.Mode')
    return ['OFF', 'SLOW', 'MEDIUM', 'FAST', 'INTERVAL', 'RAIN_SENSOR'].includes(to as string);
  return typeof to === 'boolean';
}
