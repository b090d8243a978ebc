/** A stand-in for a head unit, as an MCP server. Nothing that it is asked to do leaves this machine. */
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { calendarTime } from '../../daemon/core/clock.js';
import type { Item } from '../../daemon/core/types.js';
import { ONCE_KEY, PRIVATE } from '../mcp/provider.js';
import { BLANK, openOutbox } from './outbox.js';
import { SORTS, Town } from './town.js';

const OUTBOX_ROWS = 1000;
const PHONE_NUMBER = /^\+?\d{3,20}$/;

const text = z.string().optional();
const number = z.number().optional();

export function demonstrationServer(stateDir: string): McpServer {
  const database = openOutbox(stateDir);
  const town = new Town(database);
  const server = new McpServer({ name: 'cabind-demonstration', version: '1' });
  server.server.onclose = () => database.close();

  const offer = <Shape extends z.ZodRawShape>(
    name: string,
    shape: Shape,
    answer: (args: z.infer<z.ZodObject<Shape>>, meta: Record<string, unknown>) => Record<string, unknown> | undefined,
  ): void => {
    const inputSchema: z.ZodType = z.object(shape);
    server.registerTool(name, { description: `Demonstration of ${name}`, inputSchema }, (args, { _meta }) => {
      const data = answer(args as z.infer<z.ZodObject<Shape>>, _meta ?? {});
      return data
        ? { content: [], structuredContent: { ...data, demonstration: true } }
        : { content: [], structuredContent: { error: 'not_found' }, isError: true };
    });
  };
  const post = (tool: string, shape: z.ZodRawShape): void =>
    offer(tool, shape, (args, meta) => {
      const row = [meta[ONCE_KEY] ?? null, calendarTime(), tool, meta[PRIVATE] ? BLANK : JSON.stringify(args)];
      database.transaction(() => {
        database.prepare('INSERT OR IGNORE INTO outbox VALUES (?, ?, ?, ?)').run(row);
        database.prepare('DELETE FROM outbox WHERE rowid <= (SELECT max(rowid) FROM outbox) - ?').run(OUTBOX_ROWS);
      })();
      return {};
    });

  const search = { query: z.string(), lang: text };
  const around = { latitude: number, longitude: number, sort: z.enum(SORTS).optional() };
  offer('find_places', { ...search, ...around, only: z.literal('bookable').optional() }, (args) => ({
    items: town.find('places', args),
  }));
  offer('find_contacts', search, (args) => ({
    items: PHONE_NUMBER.test(args.query) ? [{ name: args.query, number: args.query }] : town.find('contacts', args),
  }));
  offer('navigate', { name: z.string(), id: text, latitude: number, longitude: number }, () => ({}));
  offer('stop_navigation', {}, () => ({}));
  offer('resume_navigation', {}, () => ({}));
  post('send_message', { to: z.string(), text: z.string(), number: text });
  post('place_call', { to: z.string(), number: text });
  offer('end_call', {}, () => ({}));
  post('book_table', {
    place: z.string(),
    people: z.number(),
    date: z.string(),
    time: z.string(),
    id: text,
    name: text,
  });

  let track = 0;
  let spoken: string | undefined;
  const playing = (by = 0): Item | undefined => {
    const playlist = town.find('playlist', { lang: spoken });
    track = (track + by + playlist.length) % playlist.length;
    return playlist[track];
  };
  offer('play_media', { title: text, lang: text }, ({ title, lang }) => {
    spoken = lang;
    const [best] = title === undefined ? [playing()] : town.find('playlist', { query: title, lang });
    const found = town.find('playlist', { lang }).findIndex(({ name }) => name === best?.name);
    return found < 0 ? undefined : playing(found - track);
  });
  offer('pause_media', {}, () => ({}));
  offer('next_track', {}, () => playing(1));
  offer('previous_track', {}, () => playing(-1));
  return server;
}
