// The form for a new game: a choice that changes what else can be chosen fetches the rest of the form again.

const form = document.getElementById("new-game");
let latest = 0;

form.addEventListener("change", async ({ target }) => {
  if (!target.hasAttribute("data-refreshes")) return;
  const asked = ++latest;
  const fields = target.name === "ruleset" ? { ruleset: target.value } : new FormData(form);
  const query = new URLSearchParams(fields);
  if (target.name.startsWith("season.")) query.delete(target.name.replace("season.", "team."));
  const response = await fetch(`/tables/new?${query}`).catch(() => null);
  const fresh = response?.ok && new DOMParser().parseFromString(await response.text(), "text/html").getElementById("terms");
  if (!fresh || asked !== latest) return;

  if (target.name !== "ruleset" && !target.name.startsWith("season.")) keepLaterChanges(fresh);
  const focused = document.activeElement.id;
  fresh.querySelector("#rules")?.toggleAttribute("open", Boolean(document.getElementById("rules")?.open));
  document.getElementById("terms").replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  history.replaceState(null, "", `?${query}`);
});

// What was chosen while the answer was on its way.
function keepLaterChanges(fresh) {
  for (const field of fresh.querySelectorAll("select, input[type=number]")) {
    field.value = document.getElementById(field.id)?.value ?? field.value;
  }
}
