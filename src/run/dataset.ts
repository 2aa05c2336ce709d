import type { HarborDataset } from '../harbor/job-config.ts';
import type { Plan } from '../model/plan.ts';

/** The plan's tasks in a form that Harbor reads. */
export async function datasetOf({ dataset, root, protocol }: Plan, tasks = protocol.tasks): Promise<HarborDataset> {
  if (dataset.kind !== 'benchmark') return dataset;
  const { buildDataset } = await import('../benchmark/dataset.ts');
  return { kind: 'folder', path: await buildDataset(dataset, root, tasks) };
}
