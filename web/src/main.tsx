import { registerSW } from "virtual:pwa-register";
import { render } from "preact";
import { App } from "./App";
import { loadEngine } from "./engine/engine";
import { notify } from "./state/notices";
import "./styles/all.css";

render(<App />, document.body);

// The first screen is drawn already, and the next should not wait.
addEventListener("load", loadEngine);

// A new version waits to be asked, so that an open page keeps the files that it started with.
const update = registerSW({
  onNeedRefresh() {
    // The new version drops the old one's files, whichever tab it was that asked for it.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    notify({
      subject: "update",
      text: "A new version is ready. Loading it loses nothing.",
      action: { label: "Update", run: update },
    });
  },
});
