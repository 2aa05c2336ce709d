import type * as Plot from '@observablehq/plot';
import { h } from '../dom.ts';

/** In pixels: from the pointer to the tooltip, and from the tooltip to the window's edge. */
const GAP = 12;

/** It lies outside every chart and scrolling box, because those would cut it off. */
const tooltip = h('div', { role: 'tooltip', hidden: true });
document.body.append(tooltip);
const hide = (): void => {
  tooltip.hidden = true;
};
addEventListener('scroll', hide, { capture: true });

/**
 * Options that give each shape of a mark a tooltip and, with `onPick`, a click. They act on the shape under the pointer;
 * Plot's own act on the nearest centre, and use a click to pin the tooltip.
 */
export function pointable<Datum>(
  data: Datum[],
  describe: (datum: Datum) => string,
  onPick?: (datum: Datum) => void,
): Plot.MarkOptions {
  const render: Plot.RenderFunction = (indices, scales, values, dimensions, context, next) => {
    const group = next?.(indices, scales, values, dimensions, context);
    if (!group) return null;
    const drawn = new Map<unknown, Datum | undefined>(
      Array.from(indices, (index, at) => [group.children[at], data[index]]),
    );
    group.addEventListener('pointerleave', hide);
    group.addEventListener('mousemove', (event) => {
      const datum = drawn.get(event.target);
      if (datum) show(describe(datum), event);
    });
    group.addEventListener('click', ({ target }) => {
      const datum = drawn.get(target);
      if (!datum || !onPick) return;
      hide();
      onPick(datum);
    });
    return group;
  };
  return { render, className: onPick ? 'clickable' : 'pointable' };
}

function show(text: string, { clientX: x, clientY: y }: MouseEvent): void {
  tooltip.textContent = text;
  tooltip.hidden = false;
  const { width, height } = tooltip.getBoundingClientRect();
  const left = Math.min(x + GAP, document.documentElement.clientWidth - width - GAP);
  const top = y - GAP - height < 0 ? y + GAP : y - GAP - height;
  tooltip.style.translate = `${Math.max(0, left)}px ${top}px`;
}
