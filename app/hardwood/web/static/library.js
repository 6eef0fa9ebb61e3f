// Auditing a game file that is dropped on the Library, or picked.
"use strict";

const picker = document.getElementById("game-file");
const verdict = document.getElementById("verdict");
let latest = null;

function notice(text, tone) {
  verdict.replaceChildren(Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: text }));
}

async function audit(file, keep = false) {
  const most = Number(picker.dataset.most);
  latest = file;
  notice(`Checking ${file.name}…`, "");
  try {
    if (file.size > most) {
      throw new Error(`${file.name} is over the ${most / 2 ** 20} MB that this page takes. Try hardwood verify.`);
    }
    const query = new URLSearchParams({ name: file.name, ...(keep && { keep: "yes" }) });
    const response = await fetch(`/audit?${query}`, { method: "POST", body: file, headers: { Accept: "application/json" } })
      .catch(() => Promise.reject(new Error(`${file.name} could not be sent. Is it a file, and is Hardwood still running?`)));
    const answer = await response.json().catch(() => ({ error: `The server refused it (${response.status}).` }));
    if (file !== latest) return;
    if (answer.error) throw new Error(answer.error);
    verdict.innerHTML = answer.html; // set by the server, which escapes every value
    verdict.querySelector("[data-keep]")?.addEventListener("click", () => audit(file, true));
  } catch (error) {
    notice(error.message, "bad");
  }
  verdict.focus({ preventScroll: true });
  scrollTo(0, 0);
}

picker.addEventListener("change", () => {
  if (picker.files.length) audit(picker.files[0]);
  picker.value = ""; // so that the same file can be picked again
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  audit(event.dataTransfer.files[0]);
});
