// Starts Python, PyScript and the game's downloads side by side, and turns any failure on the way
// into the failure screen. main.py takes over from here.
import { download, importScript, problem, request, watchForStalls } from "./downloads.js";
import { startPython } from "./interpreter.js";
import { keepOffline } from "./offline.js";
import { findRuntime } from "./runtime.js";

const { loft } = window;
const script = document.querySelector('script[type="py"]');

loft.launched = true;
watchForStalls();
launch().catch(failToStart);

async function launch() {
  const config = readConfig(script.getAttribute("config"));
  const [runtime, { files, ...settings }] = await Promise.all([findRuntime(), config]);
  if (runtime.built) keepOffline();
  if (runtime.font) loadFont(runtime.font);
  const gameFiles = Promise.all([downloadSources(files), downloadBytecode(runtime)]);
  await Promise.all([
    startPython(runtime, gameFiles.then((lists) => lists.flat())),
    startPyScript(runtime, settings),
    checkDatabase(),
  ]);
}

async function startPyScript(runtime, settings) {
  script.setAttribute("config", JSON.stringify(settings)); // without [files]: they are on their way
  // PyScript fetches every plugin for MicroPython too, unless that has a config which says not to.
  const forMicroPython = document.createElement("mpy-config");
  forMicroPython.textContent = JSON.stringify({ plugins: settings.plugins });
  document.head.append(forMicroPython);
  const { hooks } = await importScript(`${runtime.pyscript}core.js`);
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      failToStart(error);
    };
  });
}

function failToStart(error) {
  if (document.body.dataset.state !== "loading") return;
  const message = String(error?.message ?? error);
  const exception = message.match(/^[\w.]+(Error|Exception)\b.*/gm)?.at(-1); // ends a traceback
  const file = [...message.matchAll(/File ".*?(click_counter\/.+?)"/g)].at(-1)?.[1];
  loft.fail(exception ? `Python stopped in ${file ?? "main.py"}. ${exception}` : message);
}

async function readConfig(url) {
  const config = {};
  let table = config;
  try {
    for (const line of (await (await request(url)).text()).split(/\r?\n/)) {
      const [, heading] = /^\[(\w+)\]/.exec(line) ?? [];
      const [, key, value] = /^"?([^#"\s]+)"? *= *(.+)/.exec(line) ?? [];
      if (heading) table = config[heading] = {};
      else if (key) table[key] = JSON.parse(value);
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (!config.files) throw problem(url, "is damaged or cut short");
  return config;
}

function downloadSources(files) {
  return Promise.all(Object.entries(files).map(async ([url, path]) => [path, await download(url)]));
}

// Only a short cut: without it Python compiles the sources itself. cli/bytecode/game.py has the format.
async function downloadBytecode({ bytecode, sizes }) {
  if (!bytecode) return [];
  try {
    const packed = new Response(await download(bytecode, sizes["bytecode.bin"]));
    const unpacked = new Response(packed.body.pipeThrough(new DecompressionStream("gzip")));
    const bytes = new Uint8Array(await unpacked.arrayBuffer());
    let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
    const contents = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
    return contents.map(([path, size]) => [path, bytes.subarray(offset, (offset += size))]);
  } catch {
    return [];
  }
}

// PyScript opens IndexedDB at every start, and stops without a word if it can't.
function checkDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${loft.prefix}probe`);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result.close());
  }).catch(() => {
    throw new Error("The browser is blocking this site's storage (IndexedDB), which Python needs. Allow cookies and site data here, then retry.");
  });
}

function loadFont(url) {
  const face = new FontFace("Loft", `url("${url}")`, { weight: "400 800" });
  face.load().then(() => document.fonts.add(face), () => {}); // the system's typeface will do
}
