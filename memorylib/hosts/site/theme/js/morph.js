// Making an element like another in place, so that it keeps the focus and a screen reader's ear.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function alike(old, fresh) {
  // A picture is quicker to replace than to compare, and a fold must not open on something new.
  if (old.nodeName !== fresh.nodeName || old.nodeName === "svg") return false;
  if (old.nodeName === "DETAILS")
    return old.firstChild?.textContent === fresh.firstChild?.textContent;
  return old.dataset?.control === fresh.dataset?.control;
}

export function copyAttributes(old, fresh) {
  // These belong to the page: what keys.js and reading.js add, and a fold that the reader opened.
  const ours = (name) => ["tabindex", "data-scrolls", "data-more", "aria-live", "translate", "open"].includes(name);
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !ours(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  copyAttributes(old, fresh);
  const children = [...fresh.childNodes];
  children.forEach((child, place) => {
    const here = old.childNodes[place];
    const number = child.dataset?.control;
    const twin = number ? old.querySelector(`:scope > [data-control="${number}"]`) : here;
    if (twin && alike(twin, child)) {
      if (twin !== here) old.insertBefore(twin, here ?? null);
      morph(twin, child);
    } else if (here && !here.dataset?.control) here.replaceWith(child);
    else old.insertBefore(child, here ?? null);
  });
  while (old.childNodes.length > children.length) old.lastChild.remove();
}
