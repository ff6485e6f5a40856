/** A value that lives outside the components, which follow it. */

import { useLayoutEffect, useState } from "preact/hooks";

export class Observable<T> {
  #listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const listener of this.#listeners) listener(value);
  }

  follow(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    listener(this.value);
    return () => this.#listeners.delete(listener);
  }
}

export function useObserved<T>(observable: Observable<T>): T {
  const [, setSeen] = useState(observable.value);
  useLayoutEffect(() => observable.follow(setSeen), [observable]);
  return observable.value;
}
