/** The bundle's entry point. The CLI and the action are each loaded only when called. */

// The unzipper would warn of `new Buffer()` whenever an artifact is downloaded.
process.noDeprecation = true;

export async function cli(args: string[]): Promise<void> {
  const { runCli } = await import('./cli/program.ts');
  process.exitCode = await runCli(args);
}

export async function action(): Promise<void> {
  const { runAction } = await import('./action/main.ts');
  await runAction();
}
