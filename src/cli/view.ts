import type { Command } from 'commander';
import { examples } from './flags.ts';
import { untilStopped } from './stop.ts';

interface ViewFlags {
  run?: string;
  repo?: string;
  harbor?: string;
  port?: string;
}

export function addView(program: Command): void {
  program
    .command('view')
    .description("open one trial, with its whole trajectory, in Harbor's viewer")
    .argument('<trial>', "the trial's folder or, with --run, its id")
    .option('--run <id>', "the workflow run, by id or URL; the logs of the trial's shard are downloaded")
    .option('--repo <owner/name>', 'the repository of that run (default: this one)')
    .option('--port <port>', "the viewer's port (default: the first free one from 8080)")
    .option('--harbor <path>', 'use this Harbor, in place of installing one')
    .addHelpText(
      'after',
      examples(
        'flotilla view jobs/2026-05-19__01-34-28/fix-git__z6kezjG',
        'flotilla view pi__fix-git__r1a1__5c0e91d2 --run 1234567890',
      ),
    )
    .action(async (trial: string, flags: ViewFlags) => {
      const { prepareView } = await import('../commands/view.ts');
      const { log } = await import('./output.ts');
      await untilStopped(await prepareView({ ...flags, trial, host: process.env, log }));
    });
}
