// Finds the lessons among Jupyter's notebooks. Until one is opened, this is all that is loaded.

/** `scope` holds the modules that Jupyter shares, and `settings` is what the server's half says. */
export async function plugin(scope, settings) {
  const shared = async (name) => (await Object.values(scope[name])[0].get())();

  function lessonIn({ model, path }) {
    const mark = model.getMetadata("memorylib");
    if (!mark) return Object.hasOwn(settings.earlier, path) && settings.earlier[path];
    return mark.format === 1 && typeof mark.lesson === "string" && mark.lesson;
  }

  // Notebook 7 has no ILabShell.
  function activate(app, labShell) {
    let course;
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(panel, context) {
        context.ready.then(async () => {
          const name = lessonIn(context);
          if (!name) return;
          course ??= import("./course.js").then(({ start }) => start(app, labShell, shared, settings));
          (await course).add(panel, name);
        });
      },
    });
  }

  const { ILabShell } = await shared("@jupyterlab/application");
  const description = "Wakes the lessons of the Memory course";
  return { id: "memorylib:lessons", description, autoStart: true, optional: [ILabShell], activate };
}
