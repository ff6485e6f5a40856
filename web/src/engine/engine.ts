/** A worker that answers only the latest job that it was given. */

import address from "../../target/engine/engine.wasm?url";
import type { FromWorker, Job, ToWorker } from "./jobs";

export type Report = Exclude<FromWorker, { is: "alive" }> | { is: "unloaded" };

type Order = { job: Job; report: (report: Report) => void; isRetry?: boolean };

/** How long a job that nobody wants any more may run before its worker is replaced. */
const GRACE_MS = 60;
/** A new worker gets longer, or fast typing on a slow phone would never let one start. */
const FIRST_GRACE_MS = 600;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once for all workers. Streaming would need the host to know the file's type. */
export function loadEngine(): Promise<WebAssembly.Module> {
  compiled ??= fetch(address)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  compiled.catch(() => {
    compiled = undefined;
  });
  return compiled;
}

export class Engine {
  #worker?: Worker;
  #wanted?: Order;
  #running?: Order;
  #graceEnds = 0;
  #timer?: number;

  /** Earlier jobs report nothing more. */
  run(job: Job, report: Order["report"]) {
    this.#wanted = { job, report };
    if (this.#running) {
      const replace = () => {
        this.#endWorker();
        this.#start();
      };
      this.#timer ??= window.setTimeout(replace, this.#graceEnds - performance.now());
    } else {
      this.#start();
    }
  }

  stop() {
    this.#wanted = undefined;
    this.#endWorker();
  }

  async #start() {
    const order = this.#wanted;
    const engine = await loadEngine().catch(() => undefined);
    if (!order || order !== this.#wanted || this.#running) return;
    if (!engine) return order.report({ is: "unloaded" });
    this.#running = order;
    this.#graceEnds = performance.now() + (this.#worker ? GRACE_MS : FIRST_GRACE_MS);
    this.#worker ??= this.#newWorker();
    this.#worker.postMessage({ engine, job: order.job } satisfies ToWorker);
  }

  #newWorker(): Worker {
    const worker = new Worker(new URL("../worker/main.ts", import.meta.url));
    const hear = (report: Report) => {
      if (worker === this.#worker) this.#hear(report);
    };
    worker.onerror = () => hear({ is: "broken" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.is === "alive") navigator.locks.request(data.lock, () => hear({ is: "broken" }));
      else hear(data);
    };
    return worker;
  }

  #hear(report: Report) {
    const order = this.#running === this.#wanted ? this.#running : undefined;
    if (report.is === "read" || report.is === "working") return order?.report(report);
    if (report.is === "broken") this.#endWorker();
    else this.#endJob();
    if (order && report.is === "broken" && !order.isRetry) {
      order.isRetry = true;
    } else if (order) {
      this.#wanted = undefined;
      order.report(report);
    }
    if (this.#wanted) this.#start();
  }

  #endJob() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#running = undefined;
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#endJob();
  }
}
