// Finds the lessons among JupyterLab's documents, and wakes each when the reader comes to it.
import { Lesson } from "./lesson.js";

const config = JSON.parse(document.getElementById("jupyter-config-data").textContent);
// The same test as the server's, which has the last word.
const isLesson = (path) => config.memorylibLessons.includes(path?.replace(/^(new-)+/, ""));

function load(tag, attributes) {
  document.head.append(Object.assign(document.createElement(tag), attributes));
}

function activate(app) {
  load("link", { rel: "stylesheet", href: new URL("lesson.css", import.meta.url) });
  load("script", { src: new URL("keys.js", import.meta.url) });
  const lessons = new WeakMap();
  const places = new Map(); // the heading that a link to a lesson has asked for

  async function ask(path, cells) {
    const settings = app.serviceManager.serverSettings;
    const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
    const token = settings.token ? { Authorization: `token ${settings.token}` } : {};
    const response = await fetch(`${settings.baseUrl}memorylib/lesson`, {
      method: "POST",
      headers: { "X-XSRFToken": xsrf, ...token },
      body: JSON.stringify({ path, cells }),
    });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.json();
  }

  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel, context) {
      if (isLesson(context.path)) lessons.set(panel, new Lesson(panel, ask));
    },
  });
  app.restored.then(() => {
    // A reload reopens every lesson that was open. Only the one in front is woken.
    const arrive = () => {
      const panel = app.shell.currentWidget;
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
    const path = link && decodeURIComponent(new URL(link.href).pathname.split("/").pop());
    if (!isLesson(path) || link.origin !== location.origin) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    for (const panel of app.shell.widgets("main")) {
      if (panel.context?.path === path && panel !== app.shell.currentWidget) {
        lessons.get(panel)?.leave();
      }
    }
    if (path === app.shell.currentWidget?.context?.path) return app.shell.currentWidget.setFragment(link.hash);
    places.set(path, link.hash);
    await app.commands.execute("docmanager:open", { path });
  }
  document.addEventListener("click", follow, true);
}

export default { id: "memorylib:lessons", autoStart: true, activate };
