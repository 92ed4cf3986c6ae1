// The entry of `npm run bench`. An argument runs only the sections whose name contains it.
import type { Row } from './row';

const SECTIONS: Record<string, () => Promise<{ run(): Promise<Row[]> }>> = {
  balance: () => import('./balance.bench'),
  collapse: () => import('./collapse.bench'),
  mosaic: () => import('./mosaic.bench'),
  ownGames: () => import('./ownGames.bench'),
  puzzlescript: () => import('./puzzlescript.bench'),
  generate: () => import('./generate.bench'),
  editor: () => import('./editor.bench'),
  painting: () => import('./painting.bench'),
  tune: () => import('./tune.bench'),
  lab: () => import('./lab.bench'),
  labView: () => import('./labView.bench'),
  import: () => import('./import.bench'),
  add: () => import('./add.bench'),
  whatIf: () => import('./whatIf.bench'),
  twins: () => import('./twins.bench'),
  check: () => import('./check.bench'),
  reopen: () => import('./reopen.bench'),
  scale: () => import('./scale.bench'),
  library: () => import('./library.bench'),
};

function print(section: string, rows: Row[]) {
  const nameWidth = Math.max(...rows.map((row) => row.name.length));
  const resultWidth = Math.max(...rows.map((row) => row.result.length));
  console.log(`\n${section}`);
  for (const { name, result, goal } of rows) {
    const verdict = goal ? `  ${goal.met ? 'met' : 'MISSED'}: ${goal.text}` : '';
    console.log(`  ${name.padEnd(nameWidth)}  ${result.padStart(resultWidth)}${verdict}`);
  }
}

// Each figure is of work that is really done.
process.env.LEVELWRIGHT_ANSWERS = 'off';

const filter = process.argv[2] ?? '';
const chosen = Object.keys(SECTIONS).filter((name) => name.includes(filter));
if (chosen.length === 0) {
  console.error(`No section matches "${filter}". The sections are: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exitCode = 2;
}
for (const name of chosen) {
  const rows = await (await SECTIONS[name]()).run();
  print(name, rows);
  if (rows.some(({ goal }) => goal && !goal.met)) process.exitCode = 1;
}
