/** The demonstration provider's process. Its one argument is the state folder. */
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { demonstrationServer } from './server.js';

await demonstrationServer(process.argv[2] ?? '.').connect(new StdioServerTransport());
