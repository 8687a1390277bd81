// A module federation container, which is what JupyterLab expects of a prebuilt extension.
// Browsers keep this file for a year, so it only points to the plugin, which is served afresh.
// If it must change, give it a new name in package.json.
(window._JUPYTERLAB ??= {})["memorylib+lessons"] = {
  init(scope) {
    this.scope = scope;
  },
  async get() {
    const { baseUrl, memorylib } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    // The server's half puts `memorylib` there. Without that half, there is no plugin.
    const module = memorylib && (await import(`${baseUrl}memorylib/static/plugin.js`));
    const plugins = module ? [await module.plugin(this.scope, memorylib)] : [];
    return () => ({ __esModule: true, default: plugins });
  },
};
