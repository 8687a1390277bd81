// The open lessons: each wakes when the reader comes to it, and links lead from one to the next.
import { Lesson } from "./lesson.js";

const NARROW = 760; // pixels

const load = (tag, attributes) =>
  new Promise((done) => {
    document.head.append(Object.assign(document.createElement(tag), attributes, { onload: done, onerror: done }));
  });

export async function start(app, labShell, shared, { launched }) {
  const [{ Widget }, { ServerConnection, KernelMessage }, { PathExt, URLExt }] = await Promise.all([
    shared("@lumino/widgets"),
    shared("@jupyterlab/services"),
    shared("@jupyterlab/coreutils"),
    load("link", { rel: "stylesheet", href: new URL("lesson.css", import.meta.url) }),
    load("script", { src: new URL("keys.js", import.meta.url) }),
  ]);
  const { serverSettings, contents } = app.serviceManager;
  const base = new URL(serverSettings.baseUrl, location).pathname;
  const lessons = new Set();
  const at = (path) => [...lessons].find((lesson) => lesson.path === path);
  const places = new Map(); // the heading that a link to a lesson has asked for
  const tabs = new BroadcastChannel(`memorylib saved ${base}`);
  const saved = (path) => tabs.postMessage(path);
  tabs.onmessage = ({ data }) => at(data)?.savedElsewhere();

  async function post(action, body) {
    const address = `${serverSettings.baseUrl}memorylib/${action}`;
    const request = { method: "POST", body: JSON.stringify(body) };
    const response = await ServerConnection.makeRequest(address, request, serverSettings);
    if (!response.ok) throw await ServerConnection.ResponseError.create(response);
    return response.json();
  }

  // A reload reopens every lesson that was open. Only those in sight are woken.
  const inSight = () => [...lessons].filter(({ panel }) => panel.isVisible);
  async function arrive() {
    await app.restored;
    for (const { panel } of lessons) panel.toggleClass("ml-in-sight", panel.isVisible);
    for (const lesson of inSight()) {
      lesson.catchUp();
      if (!lesson.woken || lesson.panel === app.shell.currentWidget) lesson.arrive(places.get(lesson.path));
      places.delete(lesson.path);
    }
  }
  app.shell.currentChanged?.connect(arrive);
  addEventListener("focus", () => inSight().forEach((lesson) => lesson.catchUp()));

  /** Return the path of the notebook that a link leads to, if it is one on this server. */
  function target(link, from) {
    const [address, files] = [link.getAttribute("href").split(/[?#]/)[0], `${base}files/`];
    if (link.origin !== location.origin || !address.endsWith(".ipynb")) return null;
    if (link.pathname.startsWith(files)) return decodeURIComponent(link.pathname.slice(files.length));
    return URLExt.isLocal(address) ? PathExt.resolve("/", PathExt.dirname(from), decodeURIComponent(address)) : null;
  }

  // Jupyter follows links in text but not in panels, and leaves an open lesson as it was.
  function follow(event, lesson) {
    const link = event.target.closest("a[href]");
    const path = link && target(link, lesson.path);
    if (!path || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (path === lesson.path) return lesson.goTo(link.hash);
    if (!labShell) return location.assign(`${base}notebooks/${URLExt.encodeParts(path)}${link.hash}`);
    at(path)?.leave();
    places.set(path, link.hash);
    app.commands.execute("docmanager:open", { path });
  }

  // JupyterLab changes the address with the notebook, but not the notebook with the address.
  // It adds the lesson that Back returns to as a new step, so Back passes over such repeats.
  function back({ state }) {
    const current = [...lessons].find(({ panel }) => panel === app.shell.currentWidget);
    const wanted = at(decodeURIComponent(location.pathname.match(/\/tree\/(.*)/)?.[1] ?? ""));
    if (!current || !wanted) return;
    if (wanted !== current) app.commands.execute("docmanager:open", { path: wanted.path });
    else if (state) history.back();
  }
  if (labShell) addEventListener("popstate", back);

  const host = { post, saved, launched, contents, app, Widget, KernelMessage, PathExt };
  return {
    add(panel, name) {
      if (panel.isDisposed || at(panel.context.path)) return; // a second view of one lesson is a plain one
      const lesson = new Lesson(panel, name, host);
      if (!labShell) places.set(lesson.path, location.hash);
      // On a phone, the list of files would leave no room for the lesson.
      if ((launched || innerWidth < NARROW) && !lessons.size) app.restored.then(() => panel.isVisible && labShell?.collapseLeft());
      lessons.add(lesson);
      panel.disposed.connect(() => lessons.delete(lesson));
      panel.node.addEventListener("click", (event) => follow(event, lesson), true);
      arrive();
    },
  };
}
