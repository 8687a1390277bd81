// Looks up from a long calculation, to pass on its progress and to see whether to stop.
//
// A busy worker gets no messages, and shared memory needs headers that a plain host does not send.
// So the page gives each request a blob: address, and says "stop" by revoking it.

const EVERY_MILLISECONDS = 150;
const SIGINT = 2;

function revoked(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

export class Watch {
  constructor(glance) {
    this.glance = glance;
    this.reads = 0;
  }

  during(address, work) {
    this.address = address;
    this.due = performance.now() + EVERY_MILLISECONDS;
    try {
      return work();
    } finally {
      this.address = null;
    }
  }

  // Pyodide takes this for an array, whose first entry is the signal that is waiting.
  get 0() {
    if (++this.reads % 16 || !this.address || performance.now() < this.due) return 0;
    this.due = performance.now() + EVERY_MILLISECONDS;
    this.glance();
    if (!revoked(this.address)) return 0;
    this.address = null;
    return SIGINT;
  }

  set 0(_) {}
}
