import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSettings } from '../../daemon/core/settings.js';
import { loadCatalogue } from '../../daemon/tools/catalogue.js';
import { shipped } from '../car.js';

export function configured(dir, services, tools = '') {
  writeFileSync(join(dir, 'cabind.yaml'), JSON.stringify({ services, tools: ['tools.yaml', 'more.yaml'] }));
  writeFileSync(join(dir, 'more.yaml'), tools);
  const settings = loadSettings(join(dir, 'cabind.yaml'));
  return { ...shipped, settings, catalogue: loadCatalogue(settings.tools) };
}
