import type { Command } from 'commander';
import { examples, JSON_FLAG } from './flags.ts';

export function addStatus(program: Command): void {
  const command: Command = program
    .command('status')
    .description("show a run's progress, its spending and the range in which its score can still end")
    .argument('[dir]', 'the folder that a local run works in')
    .option('--run <id>', 'a workflow run, by its id or URL')
    .option('--repo <owner/name>', 'the repository of that run (default: this one)')
    .option(...JSON_FLAG)
    .addHelpText(
      'after',
      examples(
        'flotilla status evals/jobs/catalog-3f9a1c0b7e42',
        'watch flotilla status results/',
        'flotilla status --run 1234567890',
      ),
    )
    .action(
      async (folder: string | undefined, { run, repo, json }: { run?: string; repo?: string; json?: boolean }) => {
        if ((folder === undefined) === (run === undefined))
          command.error('error: name a folder, or a workflow run with --run, but not both');
        const { readRunStatus, readStatus, statusSections } = await import('../commands/status.ts');
        const { print } = await import('./output.ts');
        const status = await (run === undefined
          ? readStatus(folder ?? '.')
          : readRunStatus(run, { repo, host: process.env }));
        print(json, status, () => statusSections(status));
      },
    );
}
