/** DBC files do not declare an encoding. Vector's tools write the Windows code page of whoever saved the file. */

const GB2312_LOWEST_BYTE = 0xa1;

function isLetter(byte = 0): boolean {
  return (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
}

/**
 * Western text such as "°C" is often valid GBK too, so validity cannot decide. Common Chinese characters are pairs
 * of high bytes, whereas Western high bytes stand alone, or as a pair inside a word ("Größe").
 */
function looksLikeGbk(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let i = 0; i < bytes.length; i++) {
    if ((bytes[i] as number) < 0x80) continue;
    const paired = (bytes[i + 1] ?? 0) >= GB2312_LOWEST_BYTE;
    const insideWord = isLetter(bytes[i - 1]) && isLetter(bytes[i + 2]);
    balance += paired && !insideWord ? 1 : -1;
    if (paired) i++;
  }
  return balance > 0;
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    // Streaming avoids a fast path in some Node releases that reads Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** The text of a DBC in UTF-8, UTF-16, GBK or Windows-1252, with every line ended by LF. */
export function decodeDbcText(bytes: Uint8Array): string {
  const unicode = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  const text =
    decodeAs(unicode, bytes) ??
    (looksLikeGbk(bytes) ? decodeAs('gb18030', bytes) : undefined) ??
    decodeAs('windows-1252', bytes) ??
    Buffer.from(bytes).toString('latin1');
  return text.replace(/^ï»¿/, '').replace(/\r{0,2}\n|\r/g, '\n');
}
