// What the public entries of a checkout's packages export, as a list of facts that can be compared.
import { join } from 'node:path';
import ts from 'typescript';
import { readJson } from './build.js';

/** How far to follow types that have no exported name of their own. */
const DEPTH = 4;

function declarationsOf(checkout, specifier) {
  const [, name, ...subpath] = specifier.split('/');
  const folder = join(checkout, 'packages', name);
  const target = readJson(folder, 'package.json').exports[['.', ...subpath].join('/')];
  return join(folder, target.import.types);
}

/**
 * For each entry, lines such as `Position#fen` (a member), `parseGame(2)` (a call with so many
 * arguments is allowed) and `Colour = "white"` (a value of a union).
 */
export function exportFacts(checkout, specifiers) {
  const files = specifiers.map((specifier) => declarationsOf(checkout, specifier));
  const options = {
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts'],
    types: [],
    strict: true,
  };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const factsOf = (file) => {
    const entry = checker.getSymbolAtLocation(program.getSourceFile(file));
    const facts = checker.getExportsOfModule(entry).flatMap((one) => describeExport(checker, one));
    return [...new Set(facts)].sort();
  };
  return Object.fromEntries(specifiers.map((specifier, at) => [specifier, factsOf(files[at])]));
}

function describeExport(checker, exported) {
  const { name } = exported;
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const facts = [name];
  if (symbol.flags & ts.SymbolFlags.Type) {
    facts.push(...describeType(checker, checker.getDeclaredTypeOfSymbol(symbol), `${name}#`, 0));
  }
  if (symbol.flags & ts.SymbolFlags.Value) {
    facts.push(...describeType(checker, checker.getTypeOfSymbol(symbol), name, 0));
  }
  return facts;
}

function describeType(checker, type, path, depth) {
  if (type.isStringLiteral()) return [`${path} = "${type.value}"`];
  if (type.isUnion()) return type.types.flatMap((part) => describeType(checker, part, path, depth));
  if (depth > DEPTH || !(type.flags & ts.TypeFlags.StructuredType)) return [];
  const inner = (innerType, innerPath) => describeType(checker, innerType, innerPath, depth + 1);
  if (checker.isArrayType(type)) return inner(checker.getTypeArguments(type)[0], `${path}[]`);
  const signatures = [...type.getCallSignatures(), ...type.getConstructSignatures()];
  const calls = signatures.filter(isPublic).flatMap((signature) => {
    const counts = argumentCounts(checker, signature);
    return counts.map((count) => `${path}(${count})`);
  });
  const members = type.getProperties().filter(isOurPublicMember);
  return [
    ...calls,
    ...members.flatMap((member) => {
      const memberPath = path.endsWith('#') ? path + member.name : `${path}.${member.name}`;
      const memberType = checker.getNonNullableType(checker.getTypeOfSymbol(member));
      return [memberPath, ...(isNamed(memberType) ? [] : inner(memberType, memberPath))];
    }),
  ];
}

/** A type with a name is described under that name, where it is exported. */
function isNamed({ aliasSymbol, symbol }) {
  const isDeclared = symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
  return aliasSymbol !== undefined || (isDeclared && !symbol.name.endsWith('Array'));
}

function argumentCounts(checker, { parameters }) {
  const required = parameters.filter((one) => !checker.isOptionalParameter(one.valueDeclaration));
  return [...Array(parameters.length + 1).keys()].slice(required.length);
}

function isPublic({ declaration }) {
  const hidden = ts.ModifierFlags.NonPublicAccessibilityModifier;
  return declaration !== undefined && !(ts.getCombinedModifierFlags(declaration) & hidden);
}

function isOurPublicMember({ name, valueDeclaration: declaration }) {
  if (!isPublic({ declaration }) || /^(#|__)/.test(name)) return false;
  return !declaration.getSourceFile().fileName.includes('/node_modules/');
}
