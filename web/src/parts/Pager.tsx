import type { Paged } from "../engine/types";

/** Turns the pages of a list that has more than one. */
export function Pager(props: { of: string; list: Paged<unknown>; onTurn(page: number): void }) {
  const { page, pages, extent } = props.list;
  if (pages === 1) return null;
  const turn = (label: string, to: number) => {
    const exists = to >= 1 && to <= pages;
    return (
      <button type="button" aria-disabled={!exists} onClick={() => exists && props.onTurn(to)}>
        {label}
      </button>
    );
  };
  return (
    <nav class="pager" aria-label={`Pages of ${props.of}`}>
      {turn("Previous", page - 1)}
      <input
        type="range"
        min={1}
        max={pages}
        defaultValue={page}
        ref={(slider) => {
          // While it is dragged, it is ahead of the page that is shown.
          if (slider && document.activeElement !== slider) slider.value = String(page);
        }}
        aria-label="Page"
        aria-valuetext={extent}
        onInput={(event) => props.onTurn(event.currentTarget.valueAsNumber)}
      />
      {turn("Next", page + 1)}
      <p>{extent}</p>
    </nav>
  );
}
