// Compiles the schemas into plain functions. Doing it at run time would double a command's start-up.
import { readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const file = (path) => new URL(`../${path}`, import.meta.url);
const schema = (name) => JSON.parse(readFileSync(file(`schemas/${name}.schema.json`), 'utf8'));
const [playerState, gameState] = [schema('player-state'), schema('game-state')];
const validators = {
  playerState: playerState.$id,
  gameState: gameState.$id,
  naturals: `${playerState.$id}#/definitions/naturals`,
};

for (const [name, allErrors] of [
  ['first-error', false],
  ['all-errors', true],
]) {
  const ajv = new Ajv({
    schemas: [playerState, gameState],
    allErrors,
    verbose: true, // errors are worded from the schema's titles
    messages: false,
    strictTuples: false, // `homes` is a tuple with a tail
    allowUnionTypes: true,
    code: { source: true, esm: true },
  });
  const declarations = Object.keys(validators).map((key) => `export const ${key}: Validator;\n`);
  writeFileSync(file(`src/json/${name}.generated.js`), standalone(ajv, validators));
  writeFileSync(
    file(`src/json/${name}.generated.d.ts`),
    `import type { Validator } from './shape.js';\n${declarations.join('')}`,
  );
}
