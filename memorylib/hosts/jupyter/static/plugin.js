// Finds the lessons among JupyterLab's documents, and wakes each when the reader comes to it.
import { checkIsEnter } from "./entering.js";
import { guardLessons } from "./guard.js";
import { Lesson } from "./lesson.js";

const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
// The same test as the server's, which has the last word.
const isLesson = (path) => config.memorylibLessons.includes(path?.replace(/^(new-)+/, ""));

const fileAt = ({ pathname }) => decodeURIComponent(pathname.split("/").pop());

function load(tag, attributes) {
  document.head.append(Object.assign(document.createElement(tag), attributes));
}

function activate(app) {
  load("link", { rel: "stylesheet", href: new URL("lesson.css", import.meta.url) });
  load("script", { src: new URL("keys.js", import.meta.url) });
  const lessons = new WeakMap();
  const places = new Map(); // the heading that a link to a lesson has asked for
  const tabs = new BroadcastChannel("memorylib saved");
  const opened = (path) => [...app.shell.widgets("main")].filter((panel) => panel.context?.path === path);
  tabs.onmessage = ({ data }) => opened(data).forEach((panel) => lessons.get(panel)?.savedElsewhere());
  addEventListener("focus", () => lessons.get(app.shell.currentWidget)?.catchUp());
  document.addEventListener("click", checkIsEnter, true);
  guardLessons();

  async function post(name, body) {
    const settings = app.serviceManager.serverSettings;
    const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
    const token = settings.token ? { Authorization: `token ${settings.token}` } : {};
    const response = await fetch(`${settings.baseUrl}memorylib/${name}`, {
      method: "POST",
      headers: { "X-XSRFToken": xsrf, ...token },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.json();
  }

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel, context) {
      if (isLesson(context.path)) lessons.set(panel, new Lesson(panel, post, (path) => tabs.postMessage(path)));
    },
  });
  app.restored.then(() => {
    // A reload reopens every lesson that was open. Only the one in front is woken.
    const arrive = () => {
      const panel = app.shell.currentWidget;
      lessons.get(panel)?.catchUp();
      lessons.get(panel)?.arrive(places.get(panel.context.path));
      places.delete(panel?.context?.path);
    };
    app.shell.currentChanged.connect(arrive);
    if (lessons.has(app.shell.currentWidget)) app.shell.collapseLeft();
    arrive();
  });

  // JupyterLab follows links in text but not in panels, and leaves an open lesson as it was.
  async function follow(event) {
    const link = event.target.closest?.(".ml-lesson a[href]");
    const path = link && fileAt(link);
    if (!isLesson(path) || link.origin !== location.origin) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const current = app.shell.currentWidget;
    if (path === current?.context?.path) return lessons.get(current)?.goTo(link.hash);
    for (const panel of opened(path)) lessons.get(panel)?.leave();
    places.set(path, link.hash);
    await app.commands.execute("docmanager:open", { path });
  }
  document.addEventListener("click", follow, true);

  // JupyterLab changes the address with the lesson, but not the lesson with the address.
  addEventListener("popstate", () => {
    const path = fileAt(location);
    if (isLesson(path)) app.commands.execute("docmanager:open", { path });
  });
  // It would then add that lesson to the history again, and Back would never get past it.
  const push = history.pushState.bind(history);
  history.pushState = (state, title, address) =>
    fileAt(new URL(address, location)) === fileAt(location)
      ? history.replaceState(state, title, address)
      : push(state, title, address);
}

export default { id: "memorylib:lessons", autoStart: true, activate };
