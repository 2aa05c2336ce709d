/**
 * What the reader has chosen is kept after the `#` of the page's address, and nowhere else. Controls only change the
 * address, and each part of the page follows it, so a link, a reload and Back all show the same thing.
 */
type Key = 'filter' | 'show' | 'cell' | 'sort' | 'order' | 'why' | 'timeline' | 'colour' | 'slot' | 'trial';
export type Address = Partial<Record<Key, string>>;

const followers: (() => void)[] = [];
const notify = (): void => {
  for (const follower of followers) follower();
};
addEventListener('popstate', notify);

export function currentAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A key that is given no value is removed. With `replace`, Back skips the address that is left. */
export function go(changes: Address, { replace = false } = {}): void {
  const entries = Object.entries({ ...currentAddress(), ...changes }).filter(([, value]) => value);
  const url = new URL(location.href);
  url.hash = new URLSearchParams(entries).toString();
  if (url.href === location.href) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', url);
  notify();
}

/** Calls `show` now, and whenever one of the keys changes. */
export function follow(keys: Key[], show: (address: Address) => void): void {
  let shown: string | undefined;
  const follower = (): void => {
    const address = currentAddress();
    const values = JSON.stringify(keys.map((key) => address[key]));
    if (values !== shown) show(address);
    shown = values;
  };
  followers.push(follower);
  follower();
}
