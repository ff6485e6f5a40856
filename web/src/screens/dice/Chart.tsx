/** Bars for one series. For several, lines that differ in marker and dash as well as colour. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChartView, Series } from "../../engine/types";
import { type Frame, frameOf } from "./axes";

// Their lengths share no factor, so no two series look alike even without colour.
const MARKERS = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-5l5 8.5h-10z",
  "m0-5l5 5l-5 5l-5-5z",
  "m0 5l5-8.5h-10z",
  "m-4-4h8l-8 8h8z",
  "m-4-4v8l8-8v8z",
];
const DASHES = ["none", "8 4", "2 3", "12 4 2 4"];
const COLOURS = 5;
/** More markers than this on a line would run together. */
const MOST_MARKERS = 24;
const WIDEST_BAR = 90;
/** The tip has room for this many lines, and more are too many to hide one by one. */
const FEW_SERIES = 8;

export const inkOf = (place: number) => `var(--series-${place % COLOURS})`;

/** The outputs of a program may share a name. */
const idOf = ({ place, name }: Series) => `${place} ${name}`;

export function Chart({ chart }: { chart: ChartView }) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<[number, number]>();
  const [hidden, hide] = useState<string[]>([]);
  const toggle = (id: string) =>
    hide(hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id]);
  const series = chart.series.filter((one) => chart.has_bars || !hidden.includes(idOf(one)));
  const showsAll = series.length === chart.series.length;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <figure class="chart">
      <figcaption>{chart.title}</figcaption>
      {!chart.has_bars && (
        <ul class="legend">
          {chart.series.map((one) => (
            <li key={one.place}>
              <button
                type="button"
                aria-pressed={series.includes(one)}
                onClick={() => toggle(idOf(one))}
              >
                <Key series={one} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {chart.series.length > FEW_SERIES && (
        <button
          type="button"
          class="every-line"
          onClick={() => hide(showsAll ? chart.series.map(idOf) : [])}
        >
          {showsAll ? "Hide all" : "Show all"}
        </button>
      )}
      <div ref={box}>{size && <Drawing chart={{ ...chart, series }} size={size} />}</div>
      <p>{chart.axis}</p>
    </figure>
  );
}

function Drawing({ chart, size }: { chart: ChartView; size: [number, number] }) {
  const frame = frameOf(chart, ...size);
  const [pointed, point] = useState<number>();
  const { left, right, top, bottom, x, y } = frame;
  const row = pointed !== undefined && pointed < chart.labels.length ? pointed : undefined;
  const follow = (event: PointerEvent) => {
    const edge = (event.currentTarget as Element).getBoundingClientRect().left;
    point(frame.rowAt(event.clientX - edge));
  };
  const names = chart.series.map((series) => series.name).join("; ");
  return (
    <>
      <svg
        role="img"
        aria-label={`Chart of ${names}. The table has its figures.`}
        onPointerDown={follow}
        onPointerMove={follow}
        // A finger leaves as soon as it is lifted, and its figures should stay.
        onPointerLeave={(event) => event.pointerType === "touch" || point(undefined)}
      >
        {frame.levels.map(({ height, label }) => (
          <g key={label}>
            <path class="level" d={`M${left} ${y(height)}H${right}`} />
            <text x={left - 6} y={y(height) + 4} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {frame.ticks.map(({ row, label }) => (
          <text key={row} x={x(row)} y={bottom + 17} text-anchor="middle">
            {label}
          </text>
        ))}
        {row !== undefined && <path class="pointed" d={`M${x(row)} ${top}V${bottom}`} />}
        {chart.series.map((series) =>
          chart.has_bars ? (
            <Bars key={series.place} series={series} frame={frame} />
          ) : (
            <Line
              key={series.place}
              place={series.place}
              spots={series.points.map(({ height }, row) => `${x(row)} ${y(height)}`)}
            />
          ),
        )}
        <path class="axis" d={`M${left} ${y(0)}H${right}`} />
      </svg>
      {row !== undefined && (
        <ul class={`tip ${x(row) > (left + right) / 2 ? "left" : "right"}`} aria-hidden="true">
          <li>
            <b>{chart.labels[row]}</b>
          </li>
          {highestAt(row, chart.series).map((series) => (
            <li key={series.place}>
              <Key series={series} figure={series.points[row]?.text} />
            </li>
          ))}
          {chart.series.length > FEW_SERIES && (
            <li>and {chart.series.length - FEW_SERIES} more, none higher</li>
          )}
        </ul>
      )}
    </>
  );
}

/** The few series that are highest in a row, in their own order. */
function highestAt(row: number, all: Series[]): Series[] {
  const height = ({ points }: Series) => points[row]?.height ?? 0;
  const highest = [...all].sort((one, other) => height(other) - height(one)).slice(0, FEW_SERIES);
  return all.filter((series) => highest.includes(series));
}

function Bars({ series, frame: { x, y, step } }: { series: Series; frame: Frame }) {
  const bars = series.points.map(({ height }, row) => `M${x(row)} ${y(0)}V${y(height)}`);
  const width = Math.min(step * 0.86, WIDEST_BAR);
  return <path d={bars.join("")} stroke={inkOf(series.place)} stroke-width={width} />;
}

function Line({ place, spots }: { place: number; spots: string[] }) {
  const every = Math.ceil(spots.length / MOST_MARKERS);
  const marked = spots.filter((_, row) => row % every === 0);
  const marker = MARKERS[place % MARKERS.length];
  return (
    <g style={{ color: inkOf(place) }}>
      <path
        class="curve"
        d={`M${spots.join("L")}`}
        stroke-dasharray={DASHES[place % DASHES.length]}
      />
      <path fill="currentColor" d={marked.map((spot) => `M${spot}${marker}`).join("")} />
    </g>
  );
}

function Key({ series, figure }: { series: Series; figure?: string }) {
  return (
    <>
      <svg aria-hidden="true" width="12" height="12">
        <Line place={series.place} spots={["6 6"]} />
      </svg>
      {figure && <b>{figure}</b>}
      <span>{series.name}</span>
    </>
  );
}
