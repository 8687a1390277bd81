// ipywidgets sends Enter at once, but holds back the keys before it until Python has caught up.
// On a slow computer half an answer would be marked. So here Enter takes the box's text along.
const wrapped = new WeakSet();

export function sendTextWithEnter(kernel) {
  if (wrapped.has(kernel)) return;
  wrapped.add(kernel);
  const send = kernel.sendShellMessage.bind(kernel);
  kernel.sendShellMessage = (message, ...rest) => {
    const said = message.content.data?.content;
    if (said?.event === "submit") said.text = window.event?.target?.value;
    return send(message, ...rest);
  };
}

/** Make a press of Check, or of Hand in, an Enter in the box beside it. */
export function checkIsEnter(event) {
  const box = event.target.closest?.(".ml-lesson .ml-submit")?.parentElement.querySelector("input");
  if (!box || event.detail > 1) return;
  event.stopPropagation();
  box.dispatchEvent(new KeyboardEvent("keypress", { key: "Enter", keyCode: 13, bubbles: true }));
}
