// Frames for counts that were typed into an explorer, and that the page has not stored. They come
// from the page's Python, by way of the templates that any_counts.py leaves in data-sketch.

function createSketcher(parent, scene, changed, failed) {
  if (!parent.dataset.sketch) return;
  const { options, limits, templates, actions } = JSON.parse(parent.dataset.sketch);
  let last = null;
  let asking = false;
  let broken = false;
  scene.controls.forEach((control, axis) => {
    const get = () => (broken ? null : limits[axis]);
    Object.defineProperty(control, "limits", { get });
  });

  async function ask(at) {
    const values = Object.fromEntries(scene.names.map((name, axis) => [name, at[axis]]));
    const { looks, lines } = await inTurn("sketch", { ...options, ...values }, false);
    const escaped = looks.map((look) => new Option(look).innerHTML);
    const pieces = templates.map((template, place) => template.replace("{}", () => escaped[place]));
    last = { at: String(at), parts: [...pieces, ...lines], actions };
  }

  function frame(at) {
    if (last?.at === String(at)) return last;
    if (asking || broken) return;
    asking = true;
    ask([...at])
      .catch(() => {
        broken = true;
        failed();
      })
      .finally(() => {
        asking = false;
        changed();
      });
  }

  const waitingMessage = () => (last ? "" : "Starting Python, to work out your own numbers…");
  return { frame, waitingMessage };
}

// An explorer's own script looks for this.
if (!whyNoPython()) window.metricsCourseSketcher = createSketcher;
