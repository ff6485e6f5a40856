import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 2000;

/** `name` is for a screen reader, where the `label` needs its surroundings. */
export function CopyButton(props: { label: string; name?: string; text(): string }) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(props.text());
      setCopied(true);
    } catch {
      // There is no clipboard without HTTPS, or without permission.
      prompt("Copy this:", props.text());
    }
  }
  return (
    <button
      type="button"
      onClick={copy}
      aria-label={isCopied ? undefined : props.name}
      aria-live="polite"
    >
      {isCopied ? "Copied" : props.label}
    </button>
  );
}
