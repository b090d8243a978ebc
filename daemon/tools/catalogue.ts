/** Reads the tool files of the configuration. */
import { z } from 'zod';
import { Document } from '../core/document.js';
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Call } from '../core/types.js';
import { functionArguments } from './arguments.js';
import { type ServiceTool, serviceTool } from './services.js';

/** These two need no entry in the configuration. */
export const SET_TOOL = 'set';
export const STOP_TOOL = 'stop';
/** A template's name for a scene, which understanding replaces with the scene's calls. */
export const SCENE_TOOL = 'scene';

const name = z.string().regex(/^[A-Za-z]\w*$/);
const value = z.union([z.number(), z.boolean(), z.string()]);

const zone = z.strictObject({
  row: z.enum(['front', 'rear']).optional(),
  side: z.enum(['left', 'right', 'driver', 'passenger']).optional(),
});

const carFunction = z.strictObject({
  description: z.string().min(1),
  is_revocable: z.boolean().default(true),
  signal: z.string().optional(),
  members: z.array(name).min(1).optional(),
  also_off: z.array(name).optional(),
  default_zone: name.optional(),
  any_zone: z.boolean().optional(),
  unit: z.string().default('percent'),
  inverted: z.boolean().optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  on: value.optional(),
  off: value.optional(),
  keep_when_on: z.boolean().optional(),
  felt_as: z.string().optional(),
  step: z.number().positive().optional(),
  levels: z.array(value).min(1).optional(),
});

export const schema = z.strictObject({
  version: z.literal(1),
  placeholders: z.record(name, z.partialRecord(z.enum(['front', 'rear', 'driver', 'passenger']), z.string())),
  zones: z.record(name, zone),
  functions: z.record(name, carFunction),
  scenes: z.record(name, z.array(z.strictObject({ tool: name, args: functionArguments })).min(1)).default({}),
  services: z.record(name, serviceTool).default({}),
});

export type Zone = z.infer<typeof zone>;
export type CarFunction = z.infer<typeof carFunction>;

export interface Catalogue {
  readonly document: Document;
  readonly placeholders: z.infer<typeof schema>['placeholders'];
  readonly zones: ReadonlyMap<string, Zone>;
  readonly scenes: ReadonlyMap<string, readonly Call[]>;
  readonly functions: ReadonlyMap<string, CarFunction>;
  readonly services: ReadonlyMap<string, ServiceTool>;
}

export const OWN_ZONE = 'own';

function functionProblems({ document, functions, services, zones, placeholders }: Catalogue): Problem[] {
  const problems: Problem[] = [];
  const plain = [...functions].filter(([, { signal }]) => signal !== undefined).map(([tool]) => tool);
  for (const [tool, { signal, members, also_off, default_zone }] of functions) {
    const fault = (key: string, message: string, remedy: string): void => {
      problems.push(document.problem(['functions', tool, key], message, remedy));
    };
    if ([SET_TOOL, STOP_TOOL, SCENE_TOOL].includes(tool) || services.has(tool))
      fault('', `the name ${tool} is taken`, 'Rename it');
    if ((signal === undefined) === (members === undefined)) {
      fault('signal', `${tool} needs either a signal or members`, 'Give exactly one of the two');
    }
    for (const [key, names] of Object.entries({ members, also_off })) {
      for (const member of names?.filter((member) => !plain.includes(member)) ?? []) {
        fault(key, `${quote(member)} is no function with a signal`, suggest(member, plain));
      }
    }
    if (default_zone !== undefined && default_zone !== OWN_ZONE && !zones.has(default_zone)) {
      fault('default_zone', `unknown zone ${quote(default_zone)}`, suggest(default_zone, [OWN_ZONE, ...zones.keys()]));
    }
    for (const [, key = ''] of signal?.matchAll(/\{(.*?)\}/g) ?? []) {
      if (!Object.hasOwn(placeholders, key)) {
        fault('signal', `unknown placeholder {${key}}`, suggest(key, Object.keys(placeholders)));
      }
    }
  }
  return problems;
}

function sceneProblems({ document, scenes, functions }: Catalogue): Problem[] {
  return [...scenes].flatMap(([scene, calls]) =>
    calls.flatMap(({ tool }, i) => {
      if (functions.has(tool)) return [];
      return document.problem(['scenes', scene, i], `unknown function ${quote(tool)}`, suggest(tool, functions.keys()));
    }),
  );
}

export function loadCatalogue(files: readonly string[]): Catalogue {
  const document = Document.load(files);
  const written = document.parse(schema);
  const catalogue = {
    document,
    placeholders: written.placeholders,
    zones: new Map(Object.entries(written.zones)),
    scenes: new Map(Object.entries(written.scenes)),
    functions: new Map(Object.entries(written.functions)),
    services: new Map(Object.entries(written.services)),
  };
  throwIfAny([...functionProblems(catalogue), ...sceneProblems(catalogue)]);
  return catalogue;
}
