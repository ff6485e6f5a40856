/** Bars for one series. For several, lines that differ in marker and dash as well as colour. */

import {
  BarController,
  BarElement,
  Chart as Canvas,
  CategoryScale,
  type ChartDataset,
  type ChartOptions,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChartView } from "../../engine/types";
import { useObserved } from "../../state/observable";
import { theme } from "../../state/theme";

Canvas.register(BarController, BarElement, LineController, LineElement, PointElement);
Canvas.register(CategoryScale, LinearScale, Legend, Tooltip);

// Their lengths share no factor, so no two series look alike even without colour.
const MARKERS = ["circle", "rect", "triangle", "crossRot", "rectRot", "star", "cross"] as const;
const DASHES = [[], [8, 4], [2, 3], [12, 4, 2, 4]];
const COLOURS = 5;
/** More markers than this on a line would run together. */
const MOST_MARKERS = 24;

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

type Kind = "bar" | "line";

export function Chart({ chart }: { chart: ChartView }) {
  // Building a chart takes far longer than giving it new figures, so one is kept while it can be.
  const key = `${useObserved(theme)} ${chart.series.length}`;
  return (
    <figure class="chart">
      <figcaption>{chart.title}</figcaption>
      <div>
        <Drawing key={key} chart={chart} />
      </div>
      <p>{chart.axis}</p>
    </figure>
  );
}

function Drawing({ chart }: { chart: ChartView }) {
  const element = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<Canvas<Kind>>(null);
  const shown = useRef(chart);
  useLayoutEffect(() => {
    if (!element.current) return;
    shown.current = chart;
    const { labels, series } = chart;
    const every = Math.ceil(labels.length / MOST_MARKERS);
    const pointRadius = every > 1 ? labels.map((_, row) => (row % every ? 0 : 4)) : 4;
    const figures = series.map(({ name, chances }) => ({
      label: name,
      pointRadius,
      data: chances.map(({ share }) => share),
    }));
    if (drawn.current) {
      drawn.current.data.labels = labels;
      for (const [place, dataset] of drawn.current.data.datasets.entries())
        Object.assign(dataset, figures[place]);
      drawn.current.update();
    } else {
      const inks = palette(element.current);
      const datasets = figures.map((one, place) => ({
        ...one,
        ...look(place, series.length, inks),
      }));
      const options = optionsFor(() => shown.current, inks);
      drawn.current = new Canvas<Kind>(element.current, {
        type: "bar",
        data: { labels, datasets },
        options,
      });
    }
  }, [chart]);
  useLayoutEffect(() => () => drawn.current?.destroy(), []);
  const names = chart.series.map((series) => series.name).join("; ");
  return (
    <canvas ref={element} role="img" aria-label={`Chart of ${names}. The table has its figures.`} />
  );
}

/** A canvas cannot read the style sheet's colours by name. */
function palette(element: HTMLElement) {
  return (name: string) => {
    element.style.color = `var(--${name})`;
    return getComputedStyle(element).color;
  };
}

type Palette = ReturnType<typeof palette>;

function look(place: number, count: number, inks: Palette) {
  const colour = inks(`series-${place % COLOURS}`);
  if (count === 1) {
    return {
      backgroundColor: colour,
      categoryPercentage: 0.96,
      maxBarThickness: 90,
    } satisfies Partial<ChartDataset<"bar">>;
  }
  return {
    type: "line",
    backgroundColor: colour,
    borderColor: colour,
    borderWidth: 2,
    borderDash: DASHES[place % DASHES.length],
    pointStyle: MARKERS[place % MARKERS.length],
    pointHoverRadius: 6,
  } satisfies Partial<ChartDataset<"line">>;
}

function optionsFor(shown: () => ChartView, inks: Palette): ChartOptions<Kind> {
  const [color, paper] = [inks("ink"), inks("card")];
  const text = { color, font: { family: "system-ui, sans-serif", size: 12 } };
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: "index", intersect: false },
    scales: {
      x: {
        ticks: {
          ...text,
          maxRotation: 0,
          autoSkipPadding: 12,
          sampleSize: 6,
          // A group of totals is marked by its first.
          callback: (row) => shown().labels[Number(row)]?.split("..")[0],
        },
        grid: { display: false },
        border: { color, width: 2 },
      },
      y: {
        beginAtZero: true,
        ticks: { ...text, maxTicksLimit: 7, callback: (share) => PERCENT.format(Number(share)) },
        grid: { color: inks("rule") },
        border: { display: false },
      },
    },
    plugins: {
      legend: {
        display: shown().series.length > 1,
        labels: { ...text, usePointStyle: true, boxHeight: 8 },
      },
      tooltip: {
        usePointStyle: true,
        backgroundColor: color,
        titleColor: paper,
        bodyColor: paper,
        callbacks: {
          label: ({ datasetIndex, dataIndex, dataset }) =>
            `${shown().series[datasetIndex]?.chances[dataIndex]?.text}  ${dataset.label}`,
        },
      },
    },
  };
}
