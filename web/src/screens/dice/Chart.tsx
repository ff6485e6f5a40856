/** Bars for one series. For several, lines that differ in marker and dash as well as colour. */

import {
  BarController,
  BarElement,
  Chart as Canvas,
  CategoryScale,
  type ChartConfiguration,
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

export function Chart({ chart }: { chart: ChartView }) {
  const element = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<Canvas<"bar" | "line">>(null);
  const scheme = useObserved(theme);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the colours follow the theme
  useLayoutEffect(() => {
    if (!element.current) return;
    const wanted = configuration(chart, palette(element.current));
    if (drawn.current)
      Object.assign(drawn.current, { data: wanted.data, options: wanted.options }).update();
    else drawn.current = new Canvas(element.current, wanted);
  }, [chart, scheme]);
  useLayoutEffect(() => () => drawn.current?.destroy(), []);
  const names = chart.series.map((series) => series.name).join("; ");
  return (
    <figure class="chart">
      <figcaption>{chart.title}</figcaption>
      <div>
        <canvas
          ref={element}
          role="img"
          aria-label={`Chart of ${names}. The table has its figures.`}
        />
      </div>
    </figure>
  );
}

/** A canvas cannot read the style sheet's colours by name. */
function palette(element: HTMLElement) {
  const { color, outlineColor, textDecorationColor, fontFamily } = getComputedStyle(element);
  const series = (place: number) => {
    element.style.caretColor = `var(--series-${place % COLOURS})`;
    return getComputedStyle(element).caretColor;
  };
  return { ink: color, grid: outlineColor, paper: textDecorationColor, fontFamily, series };
}

function configuration(
  { axis, labels, series }: ChartView,
  { ink, grid, paper, fontFamily, series: colourOf }: ReturnType<typeof palette>,
): ChartConfiguration<"bar" | "line"> {
  const isAlone = series.length === 1;
  const every = Math.ceil(labels.length / MOST_MARKERS);
  const datasets = series.map(({ name, chances }, place) => {
    const colour = colourOf(place);
    const common = {
      label: name,
      data: chances.map((chance) => chance.share),
      backgroundColor: colour,
    };
    if (isAlone)
      return { ...common, type: "bar" as const, categoryPercentage: 0.96, maxBarThickness: 90 };
    return {
      ...common,
      type: "line" as const,
      borderColor: colour,
      borderWidth: 2,
      borderDash: DASHES[place % DASHES.length],
      pointStyle: MARKERS[place % MARKERS.length],
      pointRadius: labels.map((_, row) => (row % every ? 0 : 4)),
      pointHoverRadius: 6,
    };
  });
  const text = { color: ink, font: { family: fontFamily, size: 12 } };
  return {
    type: "bar",
    data: { labels, datasets },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      scales: {
        x: {
          title: { ...text, display: true, text: axis },
          ticks: {
            ...text,
            maxRotation: 0,
            autoSkipPadding: 10,
            // A group of totals is marked by its first.
            callback: (_, row) => labels[row]?.split("..")[0],
          },
          grid: { display: false },
          border: { color: ink, width: 2 },
        },
        y: {
          beginAtZero: true,
          ticks: {
            ...text,
            maxTicksLimit: 7,
            format: { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 6 },
          },
          grid: { color: grid },
          border: { display: false },
        },
      },
      plugins: {
        legend: {
          display: !isAlone,
          position: "bottom",
          align: "start",
          labels: { ...text, usePointStyle: true, padding: 14 },
        },
        tooltip: {
          usePointStyle: true,
          backgroundColor: ink,
          titleColor: paper,
          bodyColor: paper,
          callbacks: {
            label: ({ datasetIndex, dataIndex, dataset }) =>
              `${series[datasetIndex]?.chances[dataIndex]?.text}  ${dataset.label}`,
          },
        },
      },
    },
  };
}
