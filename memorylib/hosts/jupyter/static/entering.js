// ipywidgets sends Enter at once, but holds back the keys before it until Python has caught up.
// On a slow computer half an answer would be marked. So we send Enter ourselves, with the box's text.

export function sendTextWithEnter({ node, sessionContext }, KernelMessage) {
  function submit(event, box) {
    const comm_id = box?.closest(".widget-text")?.className.match(/ml-comm-(\w+)/)?.[1];
    const kernel = sessionContext.session?.kernel;
    if (!comm_id || !kernel) return;
    event.stopPropagation();
    const content = { comm_id, data: { method: "custom", content: { event: "submit", text: box.value } } };
    const header = { msgType: "comm_msg", channel: "shell", session: kernel.clientId, username: kernel.username };
    kernel.sendShellMessage(KernelMessage.createMessage({ ...header, content }));
  }
  node.addEventListener("keypress", (event) => event.key === "Enter" && submit(event, event.target), true);
  // A press of Check, or of Hand in, is an Enter in the box beside it.
  const beside = ({ target }) => target.closest(".ml-submit")?.parentElement.querySelector("input");
  node.addEventListener("click", (event) => event.detail < 2 && submit(event, beside(event)), true);
}
