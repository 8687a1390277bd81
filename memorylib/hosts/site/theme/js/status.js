// The strip at the foot of the window: what Python is doing, and what the reader must be told.

const activity = document.querySelector("#activity");
const [words, bar, stop] = activity.children;
const notices = document.querySelector("#notices");

/** Say what is going on, or with no words, nothing. `share` is how far it has got. */
export function showActivity(text, { share, stopping } = {}) {
  activity.hidden = !text;
  if (words.textContent !== text) words.textContent = text;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  stop.hidden = !stopping;
  stop.onclick = stopping;
}

/** Show a sentence until the reader closes it, or another on its `topic` takes its place. */
export function tell(text, topic) {
  if (topic) untell(topic);
  if ([...notices.children].some((notice) => notice.firstChild.textContent === text)) return;
  const notice = document.querySelector("#notice").content.firstElementChild.cloneNode(true);
  notice.firstChild.textContent = text;
  if (topic) notice.dataset.topic = topic;
  notice.lastChild.onclick = () => notice.remove();
  notices.append(notice);
}

/** Show a sentence that the reader cannot close: it stays until its `topic` is taken away. */
export function pin(text, topic) {
  if (notices.querySelector(`[data-topic="${topic}"]`)?.textContent === text) return;
  tell(text, topic);
  notices.lastChild.lastChild.remove();
}

/** Take away the sentence on a topic, if there is one. */
export function untell(topic) {
  notices.querySelector(`[data-topic="${topic}"]`)?.remove();
}
