import { modQuirks } from '../../engine/quirks/mods.ts';
import { type CommonFlags, command, print } from '../shared/command.ts';
import { STANDARD_STREAM, writeText } from '../shared/files.ts';
import { pageScripts, pageWith, withoutFolders } from '../shared/modded-page.ts';
import { loadModsForPage } from '../shared/modules.ts';

interface Flags extends CommonFlags {
  readonly out: string;
}

export default command('bundle', 'make one HTML file of the game, with mods inside', loadModsForPage)
  .option('--out <file>', 'where to write it', 'octave.html')
  .action(async (flags: Flags) => {
    const scripts = flags.mod && (await pageScripts(flags));
    const page = pageWith(scripts && { ...scripts, mods: scripts.mods.map(withoutFolders) });
    writeText(flags.out, page);
    if (flags.out === STANDARD_STREAM) return;
    const [bytes, quirks] = [Buffer.byteLength(page), modQuirks()];
    print(
      flags,
      { out: flags.out, bytes, quirks },
      () => `Wrote ${flags.out} (${Math.round(bytes / 1000)} KB), with ${quirks.join(', ') || 'no mods'}.`,
    );
  });
