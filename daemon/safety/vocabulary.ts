/** Tells a signal that this car lacks from a misspelt one. It finds faults in a policy and decides no verdict. */
import { join } from 'node:path';
import picomatch from 'picomatch';
import type { Domain, VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { Document } from '../core/document.js';
import { SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Value } from '../core/types.js';
import { catalogueFile } from './policy-format.js';

/** A type's name, or an enum's values. */
export type Kind = Exclude<Domain['type'], 'enum'> | readonly Value[];

export const COLOR: RegExp = /^#[0-9A-F]{6}$/;

/** `a.{b,c}` gives `a.b` and `a.c`. */
function expand(name: string): string[] {
  const braces = /\{(.*?)\}/.exec(name);
  if (braces === null) return [name];
  return (braces[1] as string).split(',').flatMap((choice) => expand(name.replace(braces[0], choice)));
}

/** The car's signals and the catalogue's. Where both have one, the car's type holds, and enums are joined. */
export function knownSignals(map: VehicleMap): Map<string, Kind> {
  const { signals } = Document.load([join(SHIPPED_CONFIG_DIR, 'policy', 'signals.yaml')]).parse(catalogueFile);
  const known = new Map<string, Kind>();
  for (const [names, kind] of Object.entries(signals)) for (const name of expand(names)) known.set(name, kind);
  for (const { name, domain } of map.signals.values()) {
    const listed = known.get(name);
    const sameType = (value: Value): boolean => domain.type === 'enum' && typeof value === typeof domain.values[0];
    const others = Array.isArray(listed) ? listed.filter(sameType) : [];
    known.set(name, domain.type === 'enum' ? [...new Set([...domain.values, ...others])] : domain.type);
  }
  return known;
}

/** `*` stands for one part of a name and `**` for any number of parts. */
export function matching(pattern: string, names: Iterable<string>): string[] {
  const matches = picomatch(pattern.replaceAll('.', '/'), { nonegate: true, noextglob: true });
  return [...names].filter((name) => matches(name.replaceAll('.', '/')));
}

/** Whether comparing a signal with this constant makes sense. One that cannot match would switch its rule off. */
export function comparable(kind: Kind, constant: Value): boolean {
  if (kind === 'color') return COLOR.test(String(constant));
  if (typeof kind === 'string') return typeof constant === kind;
  return typeof constant === 'number' ? typeof kind[0] === 'number' : kind.includes(constant);
}
