/** Builds a message's counter and checksum from its `protection` entry. */
import { type Counter, type Protection, simpleChecksum } from '../checksum.js';
import { Bits } from '../dbc/field.js';
import type { DbcMessage } from '../dbc/types.js';
import { profile1Crc, profile2Crc, profile5Crc } from '../e2e.js';
import { fieldOf } from './lookup.js';
import type { WrittenProtection } from './schema.js';
import type { Spot } from './spot.js';

export function protectionOf(written: WrittenProtection, message: DbcMessage, spot: Spot): Protection {
  const taken = new Uint8Array(message.length);
  const claim = (key: string, bits: Bits): Bits => {
    if (bits.bytes > message.length || bits.touches(taken)) {
      const problem = `the ${key} lies outside ${message.name}, or on another part of its protection`;
      spot.at(key).fail(problem, `Name the DBC signal that holds it, as ${key}`);
    }
    bits.mark(taken);
    return bits;
  };
  const named = (key: string, name: string): Bits => {
    const { signal, multiplexor } = fieldOf(message, name, spot.at(key));
    if (multiplexor || signal.length > 16) {
      spot.at(key).fail(`${name} is multiplexed or longer than 16 bits`, `Name the signal that holds the ${key}`);
    }
    return claim(key, new Bits({ ...signal, kind: 'unsigned' }));
  };
  /** A part of an AUTOSAR profile: in the signal named, or else in its usual place. */
  const standard = (key: string, name: string | undefined, start: number, length: number): Bits => {
    if (name === undefined) return claim(key, new Bits({ start, length, bigEndian: false, kind: 'unsigned' }));
    const bits = named(key, name);
    const { layout } = bits;
    const aligned = layout.bigEndian ? length === 8 && layout.start % 8 === 7 : layout.start % 8 === 0;
    if (layout.length !== length || (key === 'checksum' && !aligned)) {
      const shape = `${length} bits${key === 'checksum' ? ' in whole bytes, low byte first' : ''}`;
      spot.at(key).fail(`${name} cannot be the ${key} of ${written.type}`, `That profile needs ${shape}`);
    }
    return bits;
  };
  const counting = (bits: Bits, highest = bits.highest): Counter => {
    if (highest > bits.highest) spot.at('counter_max').fail(`the counter ends at ${bits.highest}`, 'Lower counter_max');
    return { bits, modulus: highest + 1, maxDelta: written.max_delta ?? highest };
  };

  switch (written.type) {
    case 'e2e_p01':
    case 'e2e_p11': {
      const { data_id: dataId, data_id_mode: mode } = written;
      if (written.type === 'e2e_p11' && mode !== 'both' && mode !== 'nibble') {
        spot.at('data_id_mode').fail(`profile 11 has no mode ${mode}`, 'Use both or nibble');
      }
      if (mode === 'nibble' && dataId > 0xfff)
        spot.at('data_id').fail('this data id has over 12 bits', 'Use mode both');
      const crc = standard('checksum', written.checksum, 0, 8);
      const counter = standard('counter', written.counter, 8, 4);
      const stamp =
        mode === 'nibble' ? { bits: standard('nibble', written.nibble, 12, 4), raw: dataId >> 8 } : undefined;
      return { checksum: profile1Crc(crc, counter, dataId, mode), counter: counting(counter, 14), stamp };
    }
    case 'e2e_p02': {
      const crc = standard('checksum', written.checksum, 0, 8);
      const counter = standard('counter', written.counter, 8, 4);
      return { checksum: profile2Crc(crc, counter, written.data_ids), counter: counting(counter) };
    }
    case 'e2e_p05': {
      const crc = standard('checksum', written.checksum, 0, 16);
      const counter = standard('counter', written.counter, 8 * crc.bytes, 8);
      return { checksum: profile5Crc(crc, written.data_id), counter: counting(counter) };
    }
    case 'counter':
      return { counter: counting(named('counter', written.counter), written.counter_max) };
    default: {
      const { type, include, initial, subtract, final_xor: finalXor } = written;
      if (subtract && type === 'xor') spot.at('subtract').fail('only a sum can be subtracted', 'Remove subtract');
      const id = include.includes('id') ? message : undefined;
      const options = { type, id, includeLength: include.includes('length'), initial, subtract, finalXor };
      return {
        checksum: simpleChecksum(named('checksum', written.checksum), options),
        counter: written.counter ? counting(named('counter', written.counter), written.counter_max) : undefined,
      };
    }
  }
}
