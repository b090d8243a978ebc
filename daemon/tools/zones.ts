/** From places as people name them to seats, and back. */
import { SEATS, type Seat, type Speaker } from '../core/types.js';
import type { FunctionArguments } from './arguments.js';
import { type Catalogue, OWN_ZONE, type Zone } from './catalogue.js';

type Side = 'left' | 'right';

export class Zones {
  readonly driverSeat: Seat;
  readonly #catalogue: Catalogue;
  readonly #driverSide: Side;

  constructor(catalogue: Catalogue, driverSide: Side) {
    this.#catalogue = catalogue;
    this.#driverSide = driverSide;
    this.driverSeat = `front_${driverSide}`;
  }

  /** A car with one microphone cannot tell the seat, and takes every voice for the driver's. */
  mayBeDriver(speaker: Speaker): boolean {
    return speaker === 'unknown' || speaker === this.driverSeat;
  }

  /** The signal's name for one seat. */
  fill(signal: string, seat: Seat): string {
    const { row, role } = this.#place(seat);
    return signal.replace(/\{(\w+)\}/g, (whole, key: string) => {
      const spellings = this.#catalogue.placeholders[key];
      return spellings?.[row] ?? spellings?.[role] ?? whole;
    });
  }

  /** The seats that a call is about. Undefined if it names an unknown zone. */
  select(args: FunctionArguments, defaultZone: string | undefined, speaker: Speaker): Seat[] | undefined {
    const plural = args.all === true;
    const driving = speaker === 'unknown' || speaker === this.driverSeat;
    const owner = args.mine && driving && defaultZone !== OWN_ZONE && args.zone?.join() === OWN_ZONE;
    const named =
      (owner ? undefined : args.zone) ??
      (plural || args.except || defaultZone === undefined ? undefined : [defaultZone]);
    // In "both windows in the back" the narrower place is the one meant.
    const narrow = named?.filter((name) => Object.keys(this.#catalogue.zones.get(name) ?? { name }).length > 0);
    const wanted = narrow?.length ? this.#seatsOfAll(narrow, speaker, plural) : [...SEATS];
    const left = this.#seatsOfAll(args.except ?? [], speaker, true);
    return wanted && left && wanted.filter((seat) => !left.includes(seat));
  }

  /** The fewest zone names that cover exactly these seats, of those that have the function. */
  name(seats: readonly Seat[], fitted: readonly Seat[]): string[] {
    if (fitted.length <= 1) return [];
    const names: string[] = [];
    let rest = seats;
    const covers = [...this.#catalogue.zones]
      .filter(([, { row, side }]) => row !== undefined || side === undefined)
      .map(([name, zone]) => ({ name, covered: this.#seatsOf(zone).filter((seat) => fitted.includes(seat)) }))
      .sort((a, b) => b.covered.length - a.covered.length);
    for (const { name, covered } of covers) {
      if (covered.length === 0 || !covered.every((seat) => rest.includes(seat))) continue;
      names.push(name);
      rest = rest.filter((seat) => !covered.includes(seat));
    }
    return names;
  }

  #seatsOfAll(names: readonly string[], speaker: Speaker, plural: boolean): Seat[] | undefined {
    const seats: Seat[] = [];
    for (const name of names) {
      const zone = this.#catalogue.zones.get(name);
      if (name === OWN_ZONE) seats.push(speaker === 'unknown' ? this.driverSeat : speaker);
      else if (zone === undefined) return undefined;
      // "The left window" is the front one; "the left windows" are both.
      else seats.push(...this.#seatsOf(zone.side && !plural ? { row: 'front', ...zone } : zone));
    }
    return SEATS.filter((seat) => seats.includes(seat));
  }

  #seatsOf(zone: Zone): Seat[] {
    return SEATS.filter((seat) => {
      const { row, side, role } = this.#place(seat);
      return (zone.row ?? row) === row && (zone.side === undefined || zone.side === side || zone.side === role);
    });
  }

  #place(seat: Seat): { row: 'front' | 'rear'; side: Side; role: 'driver' | 'passenger' } {
    const [row, side] = seat.split('_') as ['front' | 'rear', Side];
    return { row, side, role: side === this.#driverSide ? 'driver' : 'passenger' };
  }
}
