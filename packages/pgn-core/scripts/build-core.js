// Compiles the core twice from the one source: to WebAssembly, and to JavaScript for the places
// that forbid WebAssembly. Both go into a module that the TypeScript imports.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const SOURCE = join(import.meta.dirname, '../assembly');
const OUTPUT = join(import.meta.dirname, '../src/core/built.generated');
const COMMON = ['index.ts', '--baseDir', SOURCE, '--runtime', 'stub', '--noAssert'];

async function compile(flags) {
  let binary;
  const writeFile = (_, contents) => void (binary = contents);
  const args = [...COMMON, '--outFile', 'core.wasm', ...flags];
  const { error } = await asc.main(args, { writeFile, stderr: process.stderr });
  if (error) throw error;
  return binary;
}

// V8 does not inline one WebAssembly function into another, so the compiler must.
binaryen.setFlexibleInlineMaxSize(150);
const wasm = await compile(['-O3', '--enable', 'simd']);

// Binaryen's wasm2js knows neither vectors nor the saturating conversions.
const plain = await compile(['-Oz', '--disable', 'nontrapping-f2i,sign-extension']);
const module = binaryen.readBinary(plain);
module.setFeatures(
  binaryen.Features.MutableGlobals | binaryen.Features.BulkMemory | binaryen.Features.BulkMemoryOpt,
);
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
// It writes a module that starts the core as it is loaded. Ours must wait until it is needed.
const [definitions, start] = module.emitAsmjs().split('var retasmFunc = ');
if (!start?.startsWith('asmFunc(')) throw new Error('wasm2js has changed the shape of its output');

writeFileSync(
  `${OUTPUT}.js`,
  `export const WASM_BASE64 = '${Buffer.from(wasm).toString('base64')}';
export function startScript() {${definitions}return asmFunc({});\n}\n`,
);
writeFileSync(
  `${OUTPUT}.d.ts`,
  'export const WASM_BASE64: string;\nexport function startScript(): unknown;\n',
);
