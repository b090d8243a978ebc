/** The CRCs of AUTOSAR's end-to-end profiles 1, 2, 5 and 11. None is reflected. */
import type { Checksum } from './checksum.js';
import type { Bits } from './dbc/field.js';

export const DATA_ID_MODES = ['both', 'alternating', 'low', 'nibble'] as const;
export type DataIdMode = (typeof DATA_ID_MODES)[number];

type Feed = (crc: number, byte: number) => number;

function crcOf(width: 8 | 16, polynomial: number): Feed {
  const mask = 2 ** width - 1;
  const table = Uint16Array.from({ length: 256 }, (_, byte) => {
    let crc = byte << (width - 8);
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc >> (width - 1) ? polynomial : 0)) & mask;
    return crc;
  });
  return (crc, byte) => ((crc << 8) & mask) ^ (table[(crc >> (width - 8)) ^ byte] as number);
}

const crc8 = crcOf(8, 0x1d);
const crc8H2f = crcOf(8, 0x2f);
const crc16 = crcOf(16, 0x1021);

/** Feeds every byte but those of the CRC, which fills whole bytes. */
function feedPayload(feed: Feed, initial: number, data: Uint8Array, own: Bits): number {
  const first = own.layout.start >> 3;
  let crc = initial;
  for (let i = 0; i < data.length; i++) if (i < first || i >= own.bytes) crc = feed(crc, data[i] as number);
  return crc;
}

/** Profiles 1 and 11. Unlike stock SAE J1850, the CRC starts at 0 and is not inverted at the end. */
export function profile1Crc(bits: Bits, counter: Bits, dataId: number, mode: DataIdMode): Checksum {
  const [low, high] = [dataId & 0xff, dataId >> 8];
  const idBytes = {
    both: [[low, high]],
    alternating: [[low], [high]],
    low: [[low]],
    nibble: [[low, 0]],
  }[mode];
  const [even = 0, odd = even] = idBytes.map((bytes) => bytes.reduce(crc8, 0));
  return {
    bits,
    compute: (data) => feedPayload(crc8, even === odd || counter.read(data) % 2 === 0 ? even : odd, data, bits),
  };
}

export function profile2Crc(bits: Bits, counter: Bits, dataIds: readonly number[]): Checksum {
  return {
    bits,
    compute: (data) => crc8H2f(feedPayload(crc8H2f, 0xff, data, bits), dataIds[counter.read(data)] ?? 0) ^ 0xff,
  };
}

export function profile5Crc(bits: Bits, dataId: number): Checksum {
  return { bits, compute: (data) => crc16(crc16(feedPayload(crc16, 0xffff, data, bits), dataId & 0xff), dataId >> 8) };
}
