// The player's host on a plain page: the frames are already here, and the controls are the browser's.

async function playOnPage(parent) {
  const bytes = Uint8Array.from(atob(parent.dataset.explorer), (letter) => letter.charCodeAt(0));
  delete parent.dataset.explorer;
  const scene = await unpack(bytes);
  const position = scene.position;
  const inputs = [];
  const write = (axis) => {
    const { kind, keys } = scene.controls[axis];
    inputs[axis][kind === "checkbox" ? "checked" : "value"] = nearest(keys, position[axis]);
  };

  function move(axis, key) {
    if (position[axis] === key) return;
    position[axis] = key;
    write(axis);
    player.show();
  }

  async function input(axis, holder) {
    const { kind, labels, keys } = scene.controls[axis];
    const type = kind === "slider" ? "range" : kind;
    const element =
      kind === "menu" ? add(holder, "select") : add(holder, "input", { type, max: labels.length - 1 });
    if (kind === "menu") labels.forEach((label, index) => element.add(new Option(label, index)));
    element.oninput = () => move(axis, keys[Number(kind === "checkbox" ? element.checked : element.value)]);
    inputs[axis] = element;
    write(axis);
    return element;
  }

  // A page that has a Python of its own may offer frames that are not stored.
  const sketcher = globalThis.metricsCourseSketcher?.(parent, scene, () => player.show(), () => player.settle());
  const frame = (at) => findFrame(scene.batches, at) ?? sketcher?.frame(at);
  const waitingMessage = () => sketcher?.waitingMessage();
  const player = createPlayer(parent, scene, { position: () => position, move, frame, waitingMessage, input });
}

document.querySelectorAll("[data-explorer]").forEach(playOnPage);
