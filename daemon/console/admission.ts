/** Which requests the console answers. Any web page and any user of this machine can reach a loopback port. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { InputError } from '../core/problem.js';

/** With any port, so that a tunnel may use its own. A name that an attacker has pointed at 127.0.0.1 is none of them. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/i;
const TOKEN_BYTES = 24;

export class HttpError extends InputError {
  constructor(
    readonly status: number,
    message: string,
    remedy: string,
  ) {
    super({ message, remedy });
  }
}

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/**
 * Gives what follows the token in the address. The token is the path's first part, since a cookie would also be sent
 * to every other port of this machine.
 */
export function admit({ headers, method, url = '' }: IncomingMessage, token: string): string {
  const { host = '', origin } = headers;
  const remedy = 'Open the address that `cabind console` printed';
  if (!LOOPBACK_HOST.test(host)) throw new HttpError(403, 'the console answers only on the loopback address', remedy);
  // Browsers leave it out of a GET from the page itself, and of nothing else.
  if (origin !== `http://${host}` && (origin !== undefined || method !== 'GET')) {
    throw new HttpError(403, "the request does not come from the console's page", remedy);
  }
  const [given, wanted] = [Buffer.from(url.slice(0, token.length + 2)), Buffer.from(`/${token}/`)];
  if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) {
    throw new HttpError(401, 'the token is missing or wrong', remedy);
  }
  return url.slice(wanted.length);
}
