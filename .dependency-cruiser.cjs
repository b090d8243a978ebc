/** A row imports only rows below it, and folders in one row do not import each other. */
const ROWS = [
  ['cli'],
  ['console'],
  ['app'],
  ['turn'],
  ['listen', 'understand', 'dialogue', 'plan', 'proactive', 'memory', 'persona', 'reply', 'speak'],
  ['safety'],
  ['grammar', 'tools', 'vehicle'],
  ['core'],
];

const folders = (names) => `^daemon/(${names.join('|')})/`;

/** The tools read the car through this interface; it holds no code. */
const VEHICLE_VIEW = '^daemon/vehicle/view\\.ts$';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...ROWS.flatMap((row, index) =>
      row.map((folder) =>
        rule(
          `${folder}-imports-only-lower-rows`,
          { path: folders([folder]) },
          {
            path: '^daemon/',
            pathNot: [
              folders([folder, ...ROWS.slice(index + 1).flat()]),
              ...(folder === 'tools' ? [VEHICLE_VIEW] : []),
            ],
          },
        ),
      ),
    ),
    rule('every-folder-has-a-row', {}, { path: '^daemon/', pathNot: folders(ROWS.flat()) }),
    rule('core-imports-no-driver', { path: '^daemon/core/' }, { path: '^drivers/' }),
    rule('drivers-import-only-core', { path: '^drivers/' }, { path: '^daemon/', pathNot: '^daemon/core/' }),
    rule(
      'only-entry-points-import-the-simulator',
      { path: '^(daemon|drivers)/', pathNot: [folders(ROWS[0]), '^drivers/simulator/'] },
      { path: '^drivers/simulator/' },
    ),
    rule('only-the-command-line-imports-benchmarks', { pathNot: '^(daemon/cli|bench)/' }, { path: '^bench/' }),
    rule(
      'only-safety-holds-permits',
      { pathNot: '^daemon/safety/' },
      { path: '^daemon/safety/(gate|transmitter|executor)\\.ts$' },
    ),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } }),
    rule('no-unresolved-imports', {}, { couldNotResolve: true }),
    rule('no-development-packages', {}, { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
