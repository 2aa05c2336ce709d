import type { LedgerCell } from './ledger.ts';

/** Other agents' results, among which a report ranks its cells. */
export interface Field {
  /** One for each agent, with what was odd about its files. */
  others: { cell: LedgerCell; warnings: string[] }[];
  /** Names the folders that were left out. */
  warnings: string[];
}
