// Formulas that code produces. Those in the text were set when the site was built.

let katex;

function load(path) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: path });
    script.onload = () => resolve(window.katex);
    script.onerror = reject;
    document.head.append(script);
  });
}

export async function typeset(area, path) {
  try {
    for (const formula of area.querySelectorAll(".tex")) {
      (await (katex ??= load(path))).render(formula.textContent, formula, { throwOnError: false });
    }
  } catch {
    katex = null; // the TeX itself stays in sight
  }
}
