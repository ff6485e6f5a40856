import { useEffect, useState } from "preact/hooks";
import { useJob } from "../engine/hooks";
import type { Format, Sparse } from "../engine/jobs";
import type { Request } from "../engine/types";
import { Status } from "./Status";

/** Long enough for a browser to have asked where the file should go. */
const KEPT_MS = 60_000;

/** Saves the files that the command line would write for `request`. */
export function Save(props: { name: string; request: Sparse<Request>; formats: Format[] }) {
  const [asked, ask] = useState<{ request: Sparse<Request>; format: Format }>();
  const task = useJob(asked && { job: "save", ...asked });
  const file = task.state === "done" ? task.result : undefined;
  useEffect(() => {
    if (!file || !asked) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), {
      href,
      download: `${props.name}.${asked.format}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    ask(undefined);
  }, [file, asked, props.name]);
  return (
    <div class="save">
      <div class="buttons">
        {props.formats.map((format) => (
          <button
            type="button"
            key={format}
            onClick={() => ask({ request: props.request, format })}
          >
            Save {format.toUpperCase()}
          </button>
        ))}
      </div>
      <Status task={task} />
    </div>
  );
}
