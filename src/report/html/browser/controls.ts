import { type Address, follow, go } from './address.ts';
import { h } from './dom.ts';

/** A labelled list that sets one key of the address. The first choice is the default, and is left out of it. */
export function picker(label: string, key: keyof Address, choices: string[]): HTMLElement {
  const select = h(
    'select',
    { 'aria-label': label },
    choices.map((choice) => h('option', { value: choice }, choice)),
  );
  select.addEventListener('change', () => go({ [key]: select.selectedIndex > 0 ? select.value : undefined }));
  follow([key], (address) => {
    select.selectedIndex = Math.max(0, choices.indexOf(address[key] ?? ''));
  });
  return h('label', { class: 'picker' }, label, select);
}

/** Back undoes what was typed at one go, not each letter. */
export function filterBox(): HTMLElement {
  const input = h('input', {
    type: 'search',
    placeholder: 'Task, kind, test, error or trial',
    'aria-label': 'Filter tasks',
  });
  let typedAt: string | undefined;
  input.addEventListener('input', () => {
    go({ filter: input.value }, { replace: typedAt === location.hash });
    typedAt = location.hash;
  });
  input.addEventListener('change', () => {
    typedAt = undefined;
  });
  follow(['filter'], ({ filter = '' }) => {
    if (input.value !== filter) input.value = filter;
  });
  return input;
}
