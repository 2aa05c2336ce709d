import type { PageRun, PageSlot, PageTrial } from '../trials.ts';
import { go } from './address.ts';

/** A slot with the run that it belongs to. */
export interface Placed {
  run: PageRun;
  slot: PageSlot;
}

export interface PlacedTrial extends Placed {
  trial: PageTrial;
}

export function slotsIn(runs: PageRun[]): Placed[] {
  return runs.flatMap((run) => run.slots.map((slot) => ({ run, slot })));
}

/** How the page's address names the slot. */
export function slotAddress({ run, slot }: Placed): string {
  return [slot.task, run.cell, run.id, slot.attempt].join(' ');
}

/** Opens the slot's dialog, at one of its trials if that is given. */
export function openSlot(placed: Placed, trial?: PageTrial): void {
  go({ slot: slotAddress(placed), trial: placed.slot.trials.length > 1 ? trial?.name : undefined });
}
