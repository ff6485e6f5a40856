import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that are pressed anywhere but in a field, and not as part of a shortcut. */
export function useKeys(hear: (event: KeyboardEvent) => void) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { target, key, ctrlKey, metaKey, altKey } = event;
      // A button that has the focus keeps the space bar for itself.
      const takers = `input, select, textarea${key === " " ? ", button" : ""}`;
      const isTaken = target instanceof Element && target.closest(takers);
      if (!(isTaken || ctrlKey || metaKey || altKey)) hear(event);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [hear]);
}
