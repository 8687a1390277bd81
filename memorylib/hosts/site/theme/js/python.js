// The page's end of the worker. One request is out at a time, so a slider builds up no backlog.

const SLOW_MILLISECONDS = 800;
const STUBBORN_MILLISECONDS = 3000;

const token = () => URL.createObjectURL(new Blob(["go on"]));

/**
 * Its events: "update" (a control or a cell has changed), "progress", "busy" (true or false),
 * "reply" (to any request) and "crash", after which nothing is answered until `start` is called.
 */
export class Python extends EventTarget {
  #worker = null;
  #waiting = [];
  #replies = new Map();
  #numbers = 0;
  #current = null;
  #stop = token();

  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  #say(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  start(files) {
    const worker = (this.#worker = new Worker(new URL("worker/main.js", import.meta.url), {
      type: "module",
    }));
    worker.onerror = (event) =>
      this.#crash({ crash: event.message ?? "", offline: !event.message });
    worker.onmessage = ({ data }) => {
      for (const update of data.updates) {
        if (!update.timer) this.#say("update", update);
        else
          setTimeout(
            () => worker === this.#worker && this.ask("ring", { timer: update.timer }),
            1000 * update.seconds,
          );
      }
      if (data.progress) this.#say("progress", data.progress);
      if ("crash" in data) this.#crash(data);
      this.#replies.get(data.number)?.(data.reply);
      this.#replies.delete(data.number);
    };
    return this.#post({ start: files });
  }

  /** Fetch sympy's pack and import it, while other requests go on being answered; or crash. */
  addSympy(file) {
    return this.#post({ sympy: file });
  }

  /** Fetch a pack, while other requests go on being answered. */
  prefetch(file) {
    return this.#post({ prefetch: file });
  }

  #post(message) {
    return new Promise((resolve) => {
      this.#replies.set(++this.#numbers, resolve);
      this.#worker?.postMessage({ ...message, number: this.#numbers });
    });
  }

  /** Call a method of the kernel's Session. With `latest`, it replaces a like request that is waiting. */
  ask(method, details = {}, latest = false) {
    if (!this.#worker) return new Promise(() => {});
    const request = { ask: method, ...details };
    const last = this.#waiting.at(-1);
    if (latest && last?.latest && last.request.control === request.control) this.#waiting.pop();
    return new Promise((resolve) => {
      this.#waiting.push({ request, resolve, latest });
      this.#next();
    });
  }

  /** Whether Python has yet to hear something that the reader did to a control. */
  behind(control) {
    return this.#waiting.some(({ request }) => request.control === control);
  }

  async #next() {
    if (this.#current || !this.#waiting.length) return;
    const job = (this.#current = this.#waiting.shift());
    job.slow = setTimeout(() => this.#say("busy", true), SLOW_MILLISECONDS);
    const reply = await this.#post({ request: job.request, stop: this.#stop });
    this.#finish();
    job.resolve(reply);
    await null; // whoever asked acts on the reply first
    this.#say("reply", reply);
    this.#next();
  }

  #finish() {
    clearTimeout(this.#current?.slow);
    clearTimeout(this.#current?.stubborn);
    this.#current = null;
    this.#say("busy", false);
  }

  /** Interrupt what is running. Code that takes no notice costs a new start. */
  stop() {
    if (!this.#current) return;
    URL.revokeObjectURL(this.#stop);
    this.#stop = token();
    this.#current.stubborn ??= setTimeout(
      () => this.#crash({ stopped: true }),
      STUBBORN_MILLISECONDS,
    );
  }

  /** End this Python, as a crash would. The "crash" event has `asked`. */
  end() {
    this.#crash({ asked: true });
  }

  #crash(reason) {
    if (!this.#worker) return;
    this.#worker.terminate();
    this.#worker = null;
    this.#waiting = [];
    this.#replies.clear();
    this.#finish();
    this.#say("crash", reason);
  }
}
