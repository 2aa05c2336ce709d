import * as Plot from '@observablehq/plot';
import { maxOf, sumBy } from '../../../../collections.ts';
import { counted, duration } from '../../../../format.ts';
import type { PageData, PageRun, PageSlot, PageTrial } from '../../data.ts';
import type { Timeline, TimelineShard } from '../../timelines.ts';
import { h, panel, picker, scroller } from '../dom.ts';
import { outcomeKeys, SIGNS } from '../outcomes.ts';
import { phaseBar } from '../phases.ts';
import type { OpenSlot } from '../slot-dialog.ts';
import { chart, labelRoom } from './chart.ts';

interface Placed {
  run: PageRun;
  slot: PageSlot;
  trial: PageTrial;
}

interface Box extends Placed {
  start: number;
  end: number;
  /** In pixels. */
  top: number;
}

/** In pixels. Lanes grow thinner, within their limits, until all of them fit. */
const HEIGHT = { all: 460, thinnestLane: 5, thickestLane: 22, name: 12, gap: 4 };
/** In pixels. A trial that ends at once, as broken ones do, still has a bar. */
const WIDTH = { thinnestBar: 2, sign: 14 };

export function timelinePanel({ timelines, runs }: PageData, openSlot: OpenSlot): HTMLElement | null {
  if (timelines.length === 0) return null;
  const trials = new Map(
    runs.flatMap((run) => run.slots.flatMap((slot) => slot.trials.map((trial) => [trial.id, { run, slot, trial }]))),
  );
  const content = h('div');
  const show = (index: number): void => {
    const timeline = timelines[index];
    if (timeline) content.replaceChildren(timelineView(timeline, trials, openSlot));
  };
  show(0);
  const names = timelines.map(({ name }) => name);
  return panel(
    'Timeline',
    'A band for each shard, a row for each lane and a bar for each trial. Grey is time without a trial.',
    timelines.length > 1 && h('div', { class: 'controls' }, picker('Show', names, show)),
    content,
  );
}

function timelineView({ shards }: Timeline, trials: Map<string, Placed>, openSlot: OpenSlot): HTMLElement {
  const { bands, laneHeight, depth } = stack(shards);
  const boxes = bands.flatMap((band) =>
    band.bars.flatMap(({ trial, lane, start, end }): Box[] => {
      const placed = trials.get(trial);
      return placed ? [{ ...placed, start, end, top: band.top + lane * laneHeight }] : [];
    }),
  );
  const reruns = boxes.filter(({ slot, trial }) => trial !== slot.trials[0] && trial.role !== 'surplus');
  const wall = maxOf(shards, (shard) => shard.end);
  const busy = sumBy(boxes, (box) => box.end - box.start);
  const held = sumBy(bands, (band) => band.lanes * (band.end - band.start));
  const summary = [
    `${duration(wall / 60)} of wall time`,
    `${counted(boxes.length, 'trial')} in ${counted(shards.length, 'shard')}`,
    held > 0 && `lanes busy ${Math.round((busy / held) * 100)}% of their shard's time`,
    reruns.length > 0 && counted(reruns.length, 'rerun'),
  ]
    .filter(Boolean)
    .join(' · ');

  const [unit, seconds] = wall > 3 * 3600 ? ['h', 3600] : wall > 180 ? ['min', 60] : ['s', 1];
  const inset = laneHeight > 8 ? 1 : 0.4;
  const middle = { x: (box: Box) => (box.start + box.end) / 2, y: (box: Box) => box.top + laneHeight / 2 };
  const optionsFor = (width: number): Plot.PlotOptions => {
    const { margin, cut } = labelRoom(
      bands.map(({ name }) => name),
      width / 3,
    );
    const secondsPerPixel = wall / (width - margin);
    const hasRoom = (box: Box): boolean => laneHeight >= 12 && box.end - box.start > WIDTH.sign * secondsPerPixel;
    const span = {
      x1: 'start',
      x2: (box: Box) => Math.max(box.end, box.start + (WIDTH.thinnestBar + 2 * inset) * secondsPerPixel),
      y1: 'top',
      y2: (box: Box) => box.top + laneHeight,
      inset,
    };
    return {
      height: depth + 24,
      marginTop: 24,
      marginBottom: 0,
      marginLeft: margin,
      marginRight: 24,
      x: {
        axis: 'top',
        label: null,
        domain: [0, wall / seconds],
        transform: (time) => time / seconds,
        ticks: width / 110,
        tickFormat: (time) => `${time} ${unit}`,
        tickSize: 0,
        grid: true,
      },
      y: { axis: null, domain: [depth, 0] },
      color: { type: 'identity' },
      marks: [
        Plot.rect(bands, { x1: 'start', x2: 'end', y1: 'top', y2: 'bottom', fill: 'var(--line)', fillOpacity: 0.5 }),
        Plot.text(bands, {
          y: (band) => (band.top + band.bottom) / 2,
          text: (band) => cut(band.name),
          frameAnchor: 'left',
          textAnchor: 'end',
          dx: -8,
        }),
        Plot.rect(boxes, { ...span, fill: fillOf, rx: 1.5 }),
        Plot.rect(reruns, { ...span, fill: 'none', stroke: 'var(--text)', strokeWidth: 1.2, rx: 1.5 }),
        Plot.text(boxes.filter(hasRoom), {
          ...middle,
          text: (box: Box) => SIGNS[box.trial.outcome],
          fill: (box: Box) => (box.trial.outcome === 'pass' ? 'var(--text)' : 'var(--panel)'),
        }),
        Plot.tip(boxes, Plot.pointer({ ...middle, title: describe, maxRadius: 80 })),
      ],
    };
  };
  const rerunKey = reruns.length > 0 && h('span', {}, h('i', { class: 'outlined' }), 'rerun');
  return h(
    'div',
    { class: 'timeline' },
    h('p', {}, summary),
    phaseBar(boxes.map((box) => box.trial)),
    scroller(
      'Shards and lanes',
      chart(summary, optionsFor, (box: Box) => openSlot(box.run, box.slot)),
    ),
    h('div', { class: 'legend' }, outcomeKeys(new Set(boxes.map((box) => box.trial.outcome))), rerunKey),
  );
}

/** Lays the shards one below another, each with room for its name. */
function stack(shards: TimelineShard[]) {
  const laned = shards.map((shard) => ({ ...shard, lanes: maxOf(shard.bars, (bar) => bar.lane) + 1 }));
  const share = (HEIGHT.all - shards.length * HEIGHT.gap) / sumBy(laned, (shard) => shard.lanes);
  const laneHeight = Math.min(HEIGHT.thickestLane, Math.max(HEIGHT.thinnestLane, share));
  let depth = 0;
  const bands = laned.map((shard) => {
    const height = shard.lanes * laneHeight;
    const room = Math.max(height, HEIGHT.name);
    const top = depth + (room - height) / 2;
    depth += room + HEIGHT.gap;
    return { ...shard, top, bottom: top + height };
  });
  return { bands, laneHeight, depth };
}

/** Passes are pale, so that a bar too small for its sign still differs by more than hue. */
function fillOf({ trial }: Box): string {
  return `var(--${trial.outcome === 'pass' ? 'pass-pale' : trial.outcome})`;
}

function describe({ run, slot, trial, start, end }: Box): string {
  const outcome = trial.cause ? `${trial.outcome} (${trial.cause})` : trial.outcome;
  return `${slot.task}\n${run.cell}, run ${run.id}\n${outcome} after ${duration((end - start) / 60)}`;
}
