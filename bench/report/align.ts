export function align(rows: readonly (readonly (string | number)[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map(
    (row) => `  ${row.map((cell, i) => String(cell)[i === 0 ? 'padEnd' : 'padStart'](widthOf(i))).join('  ')}`,
  );
}
