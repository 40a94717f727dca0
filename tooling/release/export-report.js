import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const silent = { default: { logLevel: 'none' } };

/** The signature of all that a package exports, without comments, so that a break shows in a diff. */
export function exportReport({ name, folder, entries }, scratch) {
  const sections = entries.map(({ specifier, types }) => {
    Extractor.invoke(configFor(folder, types, scratch), {
      localBuild: true,
      messageCallback: (message) => void (message.handled = true),
    });
    const code = /```ts\n([^]*)```/.exec(readFileSync(join(scratch, 'entry.api.md'), 'utf8'))[1];
    const bare = code.replace(/^ *\/\/.*\n/gm, '').trim();
    return `## ${specifier}\n\n\`\`\`ts\n${bare}\n\`\`\`\n`;
  });
  const head = `# Exports of ${name}\n\nWritten by \`npm run api\`. A line removed or changed here may break a user's program.\n`;
  return [head, ...sections].join('\n');
}

function configFor(folder, types, scratch) {
  const compilerOptions = { module: 'nodenext', lib: ['es2023'], types: [], skipLibCheck: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: 'entry',
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}
