// Sends requests to the WebAssembly module, in a worker that can be stopped at any moment.
/* exported LabEngine, LabStopped */
"use strict";

class LabStopped extends Error {}

/** Serves one request at a time. Each lab has its own, so that Stop touches no other. */
class LabEngine {
  /** @type {Promise<string> | undefined} */
  static #source;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #reject;

  /** From file://, only a script tag can load the module, and only a blob can start a worker. */
  static #load() {
    return (LabEngine.#source ??= new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${path_to_root}labs/module.js`;
      script.onload = () => {
        const parts = [LAB_MODULE.glue, `\n"use strict"; (${labWorker})();`];
        resolve(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })));
      };
      script.onerror = () => {
        LabEngine.#source = undefined;
        reject(new Error("could not load labs/module.js"));
      };
      document.head.append(script);
    }));
  }

  /**
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Parameters<Requests[Name]>} values
   * @returns {Promise<ReturnType<Requests[Name]>>}
   */
  ask(name, ...values) {
    if (this.#reject) this.stop();
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      const send = (/** @type {string} */ source) => {
        if (this.#reject !== reject) return;
        const wasm = this.#worker ? undefined : LAB_MODULE.wasm;
        const worker = (this.#worker ??= new Worker(source));
        worker.onerror = () => this.#end(new Error("the browser could not run the lab"));
        worker.onmessage = ({ data: { reply, error, crashed } }) => {
          if (crashed) return this.#end(new Error(error));
          this.#reject = undefined;
          if (error === undefined) resolve(reply);
          else reject(new Error(error));
        };
        worker.postMessage({ wasm, name, values });
      };
      LabEngine.#load().then(send, (error) => this.#end(error));
    });
  }

  /** The request under way fails with `LabStopped`. */
  stop() {
    this.#end(new LabStopped("Stopped."));
  }

  /**
   * The next request gets a fresh worker.
   * @param {Error} error
   */
  #end(error) {
    this.#worker?.terminate();
    this.#reject?.(error);
    this.#worker = this.#reject = undefined;
  }
}
