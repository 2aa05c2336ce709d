import { flatMapped, groupBy } from '../collections.ts';
import { costAt } from '../model/cost.ts';
import { entriesOf, type LedgerCell } from '../model/ledger.ts';

/** Prices, by genai-prices, the trials without a plan that report tokens and for which nothing else gives a cost. */
export async function addListPrices(cells: LedgerCell[]): Promise<void> {
  const unpriced = flatMapped(cells, (cell) => (cell.protocol ? [] : entriesOf(cell))).filter(
    ({ trial, usd, priceSource }) => !usd && priceSource !== 'list' && trial.model && trial.tokens?.input,
  );
  if (unpriced.length === 0) return;
  // The table takes a while to load, and most merges do not need it.
  const { listedPrice } = await import('../suite/list-prices.ts');
  for (const [model, entries] of groupBy(unpriced, ({ trial }) => trial.model ?? '')) {
    const price = listedPrice(model);
    for (const entry of entries) {
      const usd = price && entry.trial.tokens && costAt(price, entry.trial.tokens);
      if (usd) Object.assign(entry, { usd, priceSource: 'genai-prices' });
    }
  }
}
