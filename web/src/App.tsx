/** The frame around every screen. */

import { Suspense } from "preact/compat";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { CopyButton } from "./parts/CopyButton";
import { screenAt } from "./screens/routes";
import { current } from "./state/history";
import type { Link } from "./state/link";
import { dismiss, notices } from "./state/notices";
import { useObserved } from "./state/observable";
import { stored } from "./state/storage";
import { switchTheme, theme } from "./state/theme";

const SHORTCUTS = [
  ["play/24", "24"],
  ["play/countdown", "Countdown"],
  ["odds", "Dice"],
  ["solve/24", "Solver"],
] as const;

export function App() {
  const link = useObserved(current);
  return (
    <>
      <Masthead link={link} />
      <Notices />
      <Main link={link} />
      <footer>
        <p>Everything runs on your own device, and works offline. Nothing is sent to anyone.</p>
      </footer>
    </>
  );
}

function Masthead({ link }: { link: Link }) {
  const { resume } = useObserved(stored);
  const other = useObserved(theme) === "dark" ? "Light" : "Dark";
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label="dragonsmoke: contents">
        <img src="./dragon.svg" alt="" width="32" height="32" />
        dragonsmoke
      </a>
      <nav aria-label="Shortcuts">
        {SHORTCUTS.map(([path, name]) => (
          <a
            key={path}
            href={resume[path] ?? `#/${path}`}
            aria-current={link.path === path && "page"}
          >
            {name}
          </a>
        ))}
      </nav>
      <CopyButton
        label="Link"
        name="Copy a link to this"
        text={() => String(new URL(String(link), location.href))}
      />
      <button type="button" aria-label={`${other} theme`} onClick={switchTheme}>
        {other}
      </button>
    </header>
  );
}

function Notices() {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {useObserved(notices).map(({ subject, text, action }) => (
        <div class="notice" key={subject}>
          <p>{text}</p>
          {action && (
            <button type="button" onClick={() => action.run()}>
              {action.label}
            </button>
          )}
          <button type="button" onClick={() => dismiss(subject)}>
            Dismiss
          </button>
        </div>
      ))}
    </section>
  );
}

function Main({ link }: { link: Link }) {
  const { name, title, about, Screen } = screenAt(link.path);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(link.path);
  useLayoutEffect(() => {
    document.title = name ? `${title} - dragonsmoke` : "dragonsmoke";
    if (shown.current === link.path) return;
    shown.current = link.path;
    // A screen reader should start on the new screen, as it would on a new page.
    heading.current?.focus({ preventScroll: true });
    if (name) scrollTo(0, 0);
  }, [name, title, link.path]);
  return (
    <main class={name ? undefined : "cover"}>
      <div class="headline">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p>{about}</p>
      </div>
      <Guard key={name}>
        <Suspense fallback={<p class="faint">Loading…</p>}>
          <Screen link={link} />
        </Suspense>
      </Guard>
    </main>
  );
}

/** A screen's own files may fail to arrive, before the first visit has cached them. */
function Guard({ children }: { children: preact.ComponentChildren }) {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return (
    <div class="problem" role="alert">
      <p>This screen could not be shown. Reloading loses nothing.</p>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
