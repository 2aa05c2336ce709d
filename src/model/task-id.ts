/** The task's id without the `org/` prefix that Hub datasets give it. */
export function bareTaskId(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/**
 * Makes a function that gives a task's name as `known` spells it, or undefined for another task.
 * Datasets spell one task in two ways, such as `x-3.11` and `x-3-11`; an exact match always wins.
 */
export function taskSpeller(known: Iterable<string>): (name: string) => string | undefined {
  const exact = new Set(known);
  const loose = new Map([...exact].map((id) => [looseTaskId(id), id]));
  return (name) => (exact.has(name) ? name : loose.get(looseTaskId(name)));
}

export function looseTaskId(id: string): string {
  return id.toLowerCase().replaceAll('.', '-');
}
