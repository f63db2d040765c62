import { deflateRawSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { toBase85 } from './base85.ts';

/** Deflates the page's style and script. The one file is sent and opened as it is, with no server to compress it. */
export function pack(): Plugin {
  return {
    name: 'pack',
    enforce: 'post',
    async generateBundle(_, bundle) {
      let style = '';
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset' && file.fileName.endsWith('.css'))
          [style, file.source] = [String(file.source), ''];
      }
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk') file.code = await unpackerOf(`${style}\f${file.code}`);
      }
    },
  };
}

async function unpackerOf(code: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { PACKED: JSON.stringify(toBase85(deflateRawSync(code, { level: 9, memLevel: 9 }))) },
    build: { write: false, lib: { entry: 'tools/pack/unpack.ts', name: 'unpack', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
