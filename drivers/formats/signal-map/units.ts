/** Units that the map converts between, under the spellings that DBC files use. */

interface Unit {
  readonly quantity: string;
  /** In the quantity's first unit, a value is `value * scale + offset`. */
  readonly scale: number;
  readonly offset: number;
}

const TABLE: readonly (readonly [quantity: string, spellings: string, scale: number, offset?: number])[] = [
  ['speed', 'km/h kph kmh kmph km/hr kilometerperhour', 1],
  ['speed', 'm/s mps m/sec meterpersecon', 3.6],
  ['speed', 'mph mi/h mile/h miles/h mileperhour', 1.609344],
  ['temperature', 'celsius c °c ℃ degc degreec degrecelsi', 1],
  ['temperature', 'fahrenheit f °f ℉ degf degreef', 5 / 9, -160 / 9],
  ['temperature', 'kelvin k', 1, -273.15],
  ['length', 'mm', 1],
  ['length', 'cm', 10],
  ['length', 'm', 1000],
  ['length', 'km', 1e6],
  ['length', 'inch in', 25.4],
  ['length', 'mi mile miles', 1_609_344],
  ['angle', 'degrees degree deg °', 1],
  ['angle', 'rad', 180 / Math.PI],
  ['share', 'percent %', 1],
  ['share', 'ratio', 100],
];

const UNITS = new Map<string, Unit>(
  TABLE.flatMap(([quantity, spellings, scale, offset = 0]) =>
    spellings.split(' ').map((spelling) => [spelling, { quantity, scale, offset }] as const),
  ),
);

export const UNIT_NAMES: readonly string[] = [...UNITS.keys()];

/** Volkswagen writes `Unit_KiloMeterPerHour`, with each word cut to five letters. */
function find(unit: string): Unit | undefined {
  return UNITS.get(unit.toLowerCase().replace(/^unit_|[\s_]/g, ''));
}

export function isSpeed(unit: string): boolean {
  return find(unit)?.quantity === 'speed';
}

/** VSS has one unit for speeds and one for temperatures, and rules and replies rely on it. Gives it, if this is another. */
export function properUnit(unit: string): string | undefined {
  const { quantity = '', scale, offset } = find(unit) ?? {};
  return scale === 1 && offset === 0 ? undefined : { speed: 'km/h', temperature: 'celsius' }[quantity];
}

/** The line that turns one unit into another; undefined unless both are known units of one quantity. */
export function unitConversion(from: string, to: string): { scale: number; offset: number } | undefined {
  if (from === to) return { scale: 1, offset: 0 };
  const [a, b] = [find(from), find(to)];
  if (!a || !b || a.quantity !== b.quantity) return undefined;
  return { scale: a.scale / b.scale, offset: (a.offset - b.offset) / b.scale };
}
