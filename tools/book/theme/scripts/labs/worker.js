// The far side of an engine: runs the module's exports, away from the page.
/* exported labWorker */
"use strict";

/** The worker is made from this function's source, so it may use nothing outside itself. */
function labWorker() {
  /** Browsers hold no string of twice this length, and some read a longer file as empty. */
  const MOST_BYTES = 256 * 1024 * 1024;
  const MOST_SHOWN = 20_000;
  const LONG_TEXTS = ["text", "printed", "answer"];

  let panic = "";
  Object.assign(self, { notePanic: (/** @type {string} */ message) => (panic = message) });

  /** @param {string} base64 the module, gzipped */
  async function start(base64) {
    const characters = atob(base64);
    const packed = new Uint8Array(characters.length);
    for (let index = 0; index < packed.length; index++) packed[index] = characters.charCodeAt(index);
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    wasm_bindgen.initSync({ module: await new Response(unpacked).arrayBuffer() });
  }

  /**
   * `readAsText` follows the Encoding Standard, as the command line's decoder does.
   * @param {unknown} value
   */
  function read(value) {
    if (!(value instanceof Blob)) return value;
    if (value.size > MOST_BYTES) throw "the page takes inputs of up to 256 MiB; use the command line";
    return new FileReaderSync().readAsText(value);
  }

  /**
   * Keeps megabytes of text out of the page.
   * @param {string} key
   * @param {any} value
   */
  function shorten(key, value) {
    if (!LONG_TEXTS.includes(key)) return value;
    const whole = value.length <= MOST_SHOWN;
    return { blob: new Blob([value]), start: whole ? value : value.slice(0, MOST_SHOWN / 10), whole };
  }

  /** @param {unknown} error */
  function explain(error) {
    if (panic) return `the program ${panic}`;
    // Rust stops without a panic when it is refused memory.
    const refused = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
    const cause = refused ? "ran out of memory" : `could not go on (${error})`;
    return `the browser ${cause}; try a smaller input, or the command line`;
  }

  onmessage = async ({ data: { wasm, name, values } }) => {
    try {
      if (wasm) await start(wasm);
      postMessage({ reply: JSON.parse(wasm_bindgen[name](...values.map(read)), shorten) });
    } catch (error) {
      const crashed = typeof error !== "string";
      postMessage({ error: crashed ? explain(error) : error, crashed });
    }
  };
}
