import { deflateRawSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';

/** Deflates the page's script. The one file is sent and opened as it is, with no server to compress it. */
export function pack(): Plugin {
  return {
    name: 'pack',
    enforce: 'post',
    async generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type === 'chunk') chunk.code = await unpackerOf(chunk.code);
      }
    },
  };
}

async function unpackerOf(code: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    define: { PACKED: JSON.stringify(deflateRawSync(code, { level: 9 }).toString('base64')) },
    build: { write: false, lib: { entry: 'tools/pack/unpack.ts', name: 'unpack', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
