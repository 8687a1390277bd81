// One open lesson: running the course's own cells, and telling the reader how that goes.
import { Banner } from "./banner.js";
import { addBar } from "./bar.js";
import { Boxes } from "./boxes.js";
import { Edits } from "./edits.js";
import { sendTextWithEnter } from "./entering.js";
import { applyGuard, guard } from "./guard.js";
import { holdAt } from "./landing.js";
import { veil } from "./veil.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const OUTPUTS = ["stream", "display_data", "execute_result", "error"];
const PATIENCE = 45_000; // milliseconds before the reader is offered a restart
// Otherwise a sympy.py in the reader's folder would be run by our "import sympy".
const FOLDER_OFF = "__import__('sys').path[:] = filter(None, __import__('sys').path)";
const FOLDER_ON = "__import__('sys').path.append('')";
const LIMIT_OUTPUT = "__import__('memorylib.hosts.jupyter.output_limit').hosts.jupyter.output_limit.install(get_ipython())";
const AWAKE = "memorylib_awake"; // tells saving.py that this lesson runs its cells when it is opened

const sourceOf = (cell) => cell.model.sharedModel.getSource();

export class Lesson {
  /** `name` is the lesson that the panel holds, such as "01-play.ipynb". course.js makes the `host`. */
  constructor(panel, name, host) {
    Object.assign(this, { panel, name, host, session: panel.sessionContext, woken: false, round: 0 });
    this.banner = new Banner(panel.node);
    this.boxes = new Boxes(panel);
    this.edits = new Edits(panel.context, () => host.saved(this.path));
    panel.addClass("ml-lesson");
    this.refreshReader = addBar(this, host);
    sendTextWithEnter(panel, host.KernelMessage);
    guard(panel, host.app, () => this.tell("To delete a cell of the lesson, first tick “Jupyter’s shortcuts”."));
    this.prepare();
    this.session.kernelChanged.connect((_, { oldValue, newValue }) => {
      if (oldValue && !newValue) this.kernelIs("dead");
      else if (newValue && this.woken && this.failed) this.wake();
    }, this);
    this.session.statusChanged.connect((_, status) => this.kernelIs(status), this);
    this.session.connectionStatusChanged.connect((_, status) => this.connectionIs(status), this);
    panel.disposed.connect(() => (this.leave(), this.round++));
  }

  get path() {
    return this.panel.context.path;
  }

  /** Ask the server's half for something about this lesson's file. */
  ask(action, more = {}) {
    return this.host.post(action, { path: this.path, lesson: this.name, ...more });
  }

  /** The notebook has just been read from its file. */
  prepare() {
    this.panel.model.setMetadata(AWAKE, this.name);
    applyGuard(this.panel);
    this.dropDeadWidgets();
  }

  get codeCells() {
    const cells = this.panel.content.widgets;
    return cells.filter((cell) => cell.model.type === "code" && sourceOf(cell).trim());
  }

  /** The reader has come to this lesson: to its top, or to a heading such as "#The-rule". */
  async arrive(heading) {
    if (this.woken) return void this.visit();
    this.woken = true;
    this.panel.content.activeCellIndex = 0;
    this.panel.node.querySelector(".jp-WindowedPanel-outer")?.scrollTo(0, 0);
    this.veiled = !heading; // whoever looks something up wants the answer
    this.goTo(heading);
    await this.wake();
  }

  /** Note the visit in the reader's work, and return what they must be told about that file. */
  async visit() {
    return (await this.ask("visit").catch(() => ({}))).notice ?? "";
  }

  goTo(heading) {
    this.letGo?.();
    this.letGo = heading ? holdAt(this.panel, heading) : null;
  }

  /** Another tab has saved this lesson. If this one has edits too, Jupyter asks which to keep. */
  savedElsewhere() {
    if (!this.edits.clean) return;
    this.stale = this.panel.content.node.inert = true;
    this.banner.say("This lesson was changed in another tab.", { "Show the changes": () => this.catchUp() });
    if (document.hasFocus()) this.catchUp();
  }

  /** Panels follow the file of work by themselves, but games and veils do not. */
  readerChanged() {
    this.boxes.unheard.clear();
    this.veiled = true;
    if (this.woken) this.wake();
  }

  async catchUp() {
    this.refreshReader();
    if (!this.stale) return;
    this.stale = false;
    await this.reload().finally(() => (this.panel.content.node.inert = this.stale));
    if (this.woken) await this.wake();
  }

  async reload() {
    this.round++;
    await this.panel.context.revert();
    this.edits.reloaded();
    this.prepare();
  }

  offerOurs() {
    const words = "Put the course’s own text and code back? Your version is kept, and so are your answers.";
    this.banner.say(words, {
      "No, keep it as it is": () => this.banner.say(""),
      "Yes, restore it": () => this.restore().catch((error) => this.tell(`The lesson was not restored: ${error.message}.`)),
    });
  }

  async restore() {
    const { context } = this.panel;
    this.banner.say("Restoring…");
    if (!this.edits.clean) await context.save();
    const { earlier, error } = await this.ask("restore");
    if (error) throw new Error(error);
    if (!earlier) return this.tell("This lesson has the course’s own text and code already.");
    await this.reload();
    this.host.saved(this.path);
    await this.wake();
    this.tell(`The lesson is restored. Your version is in the folder of lessons, as ${earlier}.`);
  }

  tell(words) {
    this.banner.say(words, { Close: () => this.banner.say("") });
  }

  /** The next arrival starts at the top, and shows what has changed in other lessons. */
  leave() {
    this.woken = false;
  }

  kernelIs(status) {
    if (!this.woken) return;
    if (status === "idle") this.boxes.heard(), this.refreshReader(); // Hand in can change the name
    if (status === "dead" || (status === "autorestarting" && this.waking)) {
      this.round++;
      this.boxes.lock();
      this.fail("Python stopped, so the lesson cannot be played, and its boxes are locked.");
    } else if (status.endsWith("restarting")) {
      this.round++;
      this.restarted = true;
      this.boxes.lock();
    } else if (status === "idle" && this.restarted) {
      this.restarted = false;
      this.wake();
    }
  }

  connectionIs(status) {
    if (!this.woken || this.waking || this.failed || this.restarted) return;
    if (status !== "connected") {
      this.boxes.lock();
      this.offerRestart("The lesson cannot reach Python, so its boxes are locked. It goes on when Jupyter answers again.");
    } else if (this.boxes.unheard.size) {
      this.wake(); // ipywidgets would wait for ever for the reply to a lost message
    } else if (this.boxes.locked) {
      this.boxes.lock(false);
      this.banner.say("");
    }
  }

  async wake() {
    this.failed = false;
    const round = ++this.round;
    const slow = setTimeout(() => {
      if (round === this.round) this.offerRestart("The lesson is taking long to wake.");
    }, PATIENCE);
    this.setWaking(true);
    this.banner.say("Waking the lesson… You can start reading.");
    try {
      await this.runOurs(() => round === this.round && !this.panel.isDisposed);
    } catch (error) {
      if (round === this.round) this.fail(`The lesson could not wake (${error.message}).`);
    } finally {
      clearTimeout(slow);
    }
  }

  async runOurs(current) {
    this.dropDeadWidgets();
    // What is checked is what is sent, whatever is typed into a cell meanwhile.
    const cells = this.codeCells.filter((cell) => !cell.model.getMetadata("tags")?.includes("on-request"));
    const sources = cells.map(sourceOf);
    const visited = this.visit();
    const { run, gates, questions } = await this.host.post("cells", { cells: sources });
    if (!current()) return;
    const held = cells.filter((_, index) => !run[index]);
    this.unveil?.();
    const gating = cells.filter((_, index) => gates[index]);
    this.unveil = this.veiled ? veil(this.panel.content.widgets, gating, held) : null;
    cells.forEach((cell, index) => cell.toggleClass("ml-question", run[index] && questions[index]));
    let broken = ""; // the first error of a cell that the lesson can do without
    if (held.length < cells.length) {
      await this.session.ready;
      // The kernel takes requests in order, so the first cell need not wait for this one's reply.
      this.execute(`${FOLDER_OFF}\n${LIMIT_OUTPUT}`, true).catch(() => {});
      try {
        for (const [index, cell] of cells.entries()) {
          if (!current()) return;
          // The first cell loads the library. A later one may be too old for it, and the rest still work.
          const error = run[index] && (await this.runOne(cell, sources[index]));
          if (error && (index === 0 || error.startsWith("KeyboardInterrupt"))) throw new Error(error);
          broken ||= error;
        }
      } finally {
        if (current()) await this.execute(FOLDER_ON, true);
      }
    }
    const notice = await visited;
    if (!current()) return;
    this.setWaking(false);
    this.boxes.refill();
    if (broken) this.unveil?.(); // its question could never be answered
    const words = broken ? `${notice} Part of this copy could not run (${broken}), and shows its saved picture.` : notice;
    if (held.length) this.offerHeld(held, words);
    else if (broken) this.banner.say(words, { "Restore this lesson": () => this.offerOurs(), Close: () => this.banner.say("") });
    else this.tell(words);
  }

  /** Return the cell's error, if it has one. The still stays until the new output is whole. */
  async runOne(cell, source) {
    const { outputs, reply } = await this.execute(source);
    if (reply.status === "error") return `${reply.ename}: ${reply.evalue}`;
    if (!cell.isDisposed && sourceOf(cell) === source) {
      this.edits.without(() => {
        cell.model.outputs.clear();
        cell.model.trusted = true;
        cell.model.outputs.fromJSON(outputs);
        cell.model.executionCount = reply.execution_count ?? null;
      });
    }
  }

  async execute(code, silent = false) {
    const kernel = this.session.session?.kernel;
    if (!kernel) throw new Error("Python did not start");
    // On a subshell's thread, a slow slider would be out of the interrupt button's reach.
    if ("commsOverSubshells" in kernel) kernel.commsOverSubshells = "disabled";
    const future = kernel.requestExecute({ code, silent, allow_stdin: false, stop_on_error: false });
    const outputs = [];
    future.onIOPub = ({ header: { msg_type }, content: { transient, ...content } }) => {
      if (OUTPUTS.includes(msg_type)) outputs.push({ ...content, output_type: msg_type });
    };
    return { outputs, reply: (await future.done).content };
  }

  /** A widget of an earlier kernel would show "model not found" in place of its still. */
  dropDeadWidgets() {
    for (const { model } of this.codeCells) {
      const outputs = model.outputs.toJSON();
      const dead = outputs.filter((output) => output.data?.[WIDGET_VIEW]);
      dead.forEach((output) => delete output.data[WIDGET_VIEW]);
      if (dead.length) this.edits.without(() => model.outputs.fromJSON(outputs));
    }
  }

  setWaking(waking) {
    this.waking = waking;
    this.panel.toggleClass("ml-waking", waking);
  }

  offerHeld(held, notice) {
    const [count, them] = held.length === 1 ? ["One cell has", "it"] : [`${held.length} cells have`, "them"];
    const words = `${notice} ${count} not run. Only the course’s own code runs by itself, and not a cell that was added or changed, or that needs one.`;
    this.banner.say(words, {
      [`Run ${them}`]: () => {
        this.banner.say("");
        for (const cell of held.filter((cell) => !cell.isDisposed)) {
          cell.constructor.execute(cell, this.session).catch(() => {});
        }
      },
      "Restore this lesson": () => this.offerOurs(),
      "Not now": () => this.banner.say(""),
    });
  }

  offerRestart(words) {
    const then = this.host.launched ? "run the command that opened the lessons again" : "start Jupyter again";
    this.banner.say(`${words} A restart leaves your saved answers as they are. If it does not help, ${then}.`, {
      "Restart the lesson": async () => {
        this.round++;
        this.setWaking(false);
        this.banner.say("Restarting…");
        try {
          this.leave();
          await this.session.shutdown();
          await this.session.changeKernel({ name: this.panel.model.defaultKernelName || "python3" });
          this.woken = true;
          await this.wake();
        } catch (error) {
          this.woken = true;
          this.fail(`Python did not start (${error.message}).`);
        }
      },
    });
  }

  fail(words) {
    this.failed = true;
    this.setWaking(false);
    this.unveil?.();
    this.offerRestart(words);
  }
}
