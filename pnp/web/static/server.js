// Talking to pnp serve.

export class Offline extends Error {}

function offline() {
  throw new Offline();
}

// A route that writes wants the secret that came with the server's last answer.
const SECRET = "X-Pnp-Secret";
let secret = "";

async function post(route, request) {
  const body = JSON.stringify({ version: 2, ...request });
  const options = { method: "POST", headers: { [SECRET]: secret }, body };
  const response = await fetch(route, options).catch(offline);
  secret = response.headers.get(SECRET) ?? secret;
  return response;
}

// A refusal is an answer too: it holds only diagnostics.
export async function ask(route, request) {
  return (await post(route, request)).json().catch(offline);
}

// Saves the file, or returns why it cannot be made.
export async function download(request) {
  const response = await post("/download", request);
  if (!response.ok) return (await response.json()).diagnostics;
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob().catch(offline));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return [];
}

// A hidden tab lets go of its connection: a browser allows only six, and it catches up on return.
export function listen(onChange, onConnection) {
  let source = null;
  function follow() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource("/changes");
    source.onmessage = onChange;
    source.onopen = () => onConnection(true);
    source.onerror = () => onConnection(false);
  }
  document.addEventListener("visibilitychange", follow);
  follow();
}

// Runs `task` now or, if it is running, once more when it ends. It is given a function that says
// whether a newer run is due.
export function oneAtATime(task, onFailure) {
  let running = false;
  let due = false;
  return async () => {
    due = true;
    if (running) return;
    running = true;
    while (due) {
      due = false;
      await task(() => due).catch(onFailure);
    }
    running = false;
  };
}
