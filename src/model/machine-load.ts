import { z } from 'zod';

/** The machine that a shard had, and how hard its trials pressed it. */
export const machineLoadSchema = z.object({
  cpus: z.number(),
  memoryMb: z.number(),
  pressure: z
    .object({
      cpu: z.number().describe('The share of the time in which every CPU was busy and a process waited for one.'),
      memory: z.number().describe('The share of the time in which a process waited for memory.'),
    })
    .optional()
    .describe('Absent where the system does not report it.'),
  starved: z.array(z.string()).describe('The job folders of the trials that spent much of their time under pressure.'),
  refused: z.array(z.string()).describe('The tasks that were not tried, because they need more CPUs than it has.'),
});

export type MachineLoad = z.infer<typeof machineLoadSchema>;
