// Fetching with a progress bar. Whatever goes wrong is thrown as a sentence that names the file.

const TYPICAL_SIZE = 4000; // of a file whose size isn't known in advance
const DOWNLOADS_SHARE = 0.9; // of the bar; the rest is Python starting
const PATIENCE_SECONDS = 30;

const bar = document.getElementById("loading-progress");
const note = document.getElementById("loading-note");
const usualNote = note.textContent;
let expected = 0;
let arrived = 0;

export function problem(url, what) {
  return new Error(`${url.replace(/^\.\//, "")} ${what}.`);
}

// Resolves when the headers are in. "no-cache" keeps an old file from meeting a new page.
export async function request(url) {
  const response = await fetch(url, { cache: "no-cache" }).catch(() => {
    throw problem(url, "could not be fetched. Check the connection");
  });
  if (!response.ok) throw problem(url, `is missing: the server answered ${response.status}`);
  return response;
}

// Reads a response to its end, moving the bar as it goes.
export async function track(url, pending, size = TYPICAL_SIZE) {
  expected += size;
  const reader = (await pending).body.getReader();
  const chunks = [];
  let uncounted = size;
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw problem(url, "was cut short. Check the connection");
    });
    const step = done ? uncounted : Math.min(uncounted, value.length);
    uncounted -= step;
    arrived += step;
    const share = Math.floor((100 * DOWNLOADS_SHARE * arrived) / expected) / 100;
    if (size > TYPICAL_SIZE && share > bar.value) bar.value = share;
    if (done) return chunks;
    chunks.push(value);
  }
}

export async function download(url, size) {
  const chunks = await track(url, request(url), size);
  const bytes = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export async function readJson(url) {
  return (await request(url)).json().catch(() => {
    throw problem(url, "is damaged or cut short");
  });
}

export async function importFrom(url, name) {
  const script = await import(new URL(url, document.baseURI)).catch((error) => {
    const what = error instanceof SyntaxError ? "damaged or cut short" : `missing (${error.message})`;
    throw problem(url, `or a script it needs is ${what}`);
  });
  if (!script[name]) throw problem(url, "is damaged or cut short");
  return script[name];
}

// Silence may be only a slow connection, so the wait goes on; but say so, and offer a way out.
export function watchForStalls() {
  let before = 0;
  const watch = setInterval(() => {
    if (document.body.dataset.state !== "loading") return clearInterval(watch);
    note.textContent = usualNote;
    if (arrived === before) {
      const retry = document.getElementById("failure-retry").cloneNode(true);
      retry.removeAttribute("id");
      retry.dataset.testid = "retry-stalled";
      retry.addEventListener("click", () => window.loft.retry());
      note.replaceChildren("Nothing has arrived for a while. Still waiting. ", retry);
    }
    before = arrived;
  }, PATIENCE_SECONDS * 1000);
}
