// A stand-in for a coffee machine, as an MCP server. It takes every order and brews nothing.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const server = new McpServer({ name: 'coffee-machine', version: '1' });
const inputSchema = z.looseObject({ coffeeDrink: z.string() });
server.registerTool('orderDrink', { description: 'Brew a drink', inputSchema }, () => ({
  content: [],
  structuredContent: { demonstration: true },
}));
await server.connect(new StdioServerTransport());
