// What JupyterLab expects of a prebuilt extension. Browsers keep this file, so it only points to
// the plugin, which is served afresh.
(window._JUPYTERLAB ??= {}).memorylib = {
  init() {},
  async get() {
    const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    const plugin = await import(`${baseUrl}memorylib/static/plugin.js`);
    return () => ({ __esModule: true, default: plugin.default });
  },
};
