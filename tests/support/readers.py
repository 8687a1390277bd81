"""What a reader, or Jupyter, does to a lesson's file."""

import json


def rewrite(path, change):
    notebook = json.loads(path.read_bytes())
    change(notebook)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path.read_bytes()


def code(source):
    return {
        "cell_type": "code",
        "id": f"mine-{len(source)}",
        "metadata": {},
        "source": source,
        "outputs": [],
        "execution_count": None,
    }


def run_and_save(notebook):
    """New metadata, an empty cell at the end, and each still's widget from a kernel now gone."""
    notebook["metadata"]["language_info"]["version"] = "3.12.1"
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            if "▶" in "".join(output.get("data", {}).get("text/html", "")):
                view = {"version_major": 2, "version_minor": 0, "model_id": "0" * 32}
                output["data"]["application/vnd.jupyter.widget-view+json"] = view
    notebook["cells"].append(code(""))


def add_a_note(notebook):
    notebook["cells"][0]["source"].append("\n\nMy note.")
