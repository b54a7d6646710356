// The page's side of worker.js: start Python when it is first needed, and stop it if it runs on.

const LONGEST_RUN_SECONDS = 10;
const LONGEST_SILENCE_SECONDS = 120; // while loading
const ALL_BYTES = SITE.runtime.reduce((sum, { size }) => sum + size, 0);

// Its message is for the learner.
class NoPython extends Error {}

let python = null; // a promise of the worker
let loadedBytes = null; // a number only while Python loads
let lastRequest = Promise.resolve();
const loadWatchers = new Set();

function tellLoading(bytes) {
  loadedBytes = bytes;
  for (const watcher of loadWatchers) watcher();
}

function exchange(worker, message, seconds) {
  let timer;
  return new Promise((resolve, reject) => {
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => reject(new DOMException("no answer", "TimeoutError")), seconds * 1000);
    }
    worker.onerror = (event) => reject(new Error(event.message ?? "its script is missing"));
    worker.onmessage = ({ data }) => {
      if (data.error) reject(new Error(data.error));
      else if (data.done) resolve(data.done);
      else {
        wait();
        tellLoading(data.bytes);
      }
    };
    worker.postMessage(message);
    wait();
  }).finally(() => clearTimeout(timer));
}

function whyNoPython() {
  if (!ALL_BYTES) return "This needs Python, and this copy of the site was built without it.";
  if (location.protocol !== "file:") return "";
  return (
    "This needs Python, which a browser will not load into a page that was opened from a folder. " +
    "Open the course at its web address. Or run “python -m http.server --bind 127.0.0.1” in the " +
    "site's folder, and open the address that it prints."
  );
}

async function loadPython() {
  if (whyNoPython()) throw new NoPython(whyNoPython());
  let worker;
  try {
    tellLoading(0);
    worker = new Worker(new URL("assets/worker.js", ROOT), { type: "module" });
    const files = SITE.runtime.map(({ name, path }) => ({ name, url: new URL(path, ROOT).href }));
    await exchange(worker, files, LONGEST_SILENCE_SECONDS);
    return worker;
  } catch (error) {
    worker?.terminate();
    throw new NoPython(
      `Python could not be loaded (${error.message.trim().split("\n").pop()}). Check your ` +
        "connection and try again. If that fails, reload the page, or use a newer browser.",
    );
  } finally {
    tellLoading(null);
  }
}

function startPython() {
  if (!python) (python = loadPython()).catch(() => (python = null));
  return python;
}

async function request(name, args, recorded) {
  const worker = await startPython();
  const kept = recorded ? everythingKept() : { files: {}, deeds: {} };
  try {
    const reply = await exchange(worker, { name, arguments: args, kept }, LONGEST_RUN_SECONDS);
    if (recorded) keepFile(reply.kept);
    return reply;
  } catch (error) {
    worker.terminate();
    python = null;
    startPython();
    throw new Error(
      error.name === "TimeoutError"
        ? `Your code was stopped after ${LONGEST_RUN_SECONDS} seconds. Is there a loop that never ends?`
        : `Python broke down, and has been started again (${error.message.match(/^\w*Error: .*/gm)?.pop() ?? error.message}).`,
    );
  }
}

function inTurn(name, args, recorded) {
  const turn = lastRequest.then(() => request(name, args, recorded));
  lastRequest = turn.catch(() => {});
  return turn;
}

// Ask worker/requests.py, with `status` to tell of the wait and of any failure. Null if it failed.
async function askPython(status, name, args = {}) {
  const words = add(status, "span");
  const bar = add(status, "progress", { max: ALL_BYTES, ariaLabel: "Loading Python" });
  status.replaceChildren(words, bar);
  function showWait() {
    const downloading = loadedBytes !== null && loadedBytes < ALL_BYTES;
    const size = Math.round(ALL_BYTES / 1e6);
    const stage = downloading ? `Loading Python (${size} MB, kept for next time)…` : "Starting Python…";
    const text = loadedBytes === null ? "Working…" : stage;
    if (words.textContent !== text) words.textContent = text;
    if (downloading) bar.value = loadedBytes;
    else bar.removeAttribute("value");
  }
  loadWatchers.add(showWait);
  showWait();
  status.dataset.state = "waiting";
  try {
    const reply = await inTurn(name, args, isRecorded(status));
    status.textContent = storageTrouble();
    status.dataset.state = "done";
    return reply;
  } catch (error) {
    status.textContent = error.message;
    status.dataset.state = "failed";
    if (error instanceof NoPython) offerJupyter(status);
    return null;
  } finally {
    loadWatchers.delete(showWait);
  }
}

function offerJupyter(status) {
  status.append(" You can also ");
  add(status, "a", { href: new URL("jupyter.html", ROOT), textContent: "run it as a notebook" });
  status.append(".");
}
