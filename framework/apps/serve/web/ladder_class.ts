// The lecturer's page of the practice ladder.
import { download, get, post, watch } from "./api";
import { counted, fill, h, prose } from "./dom";
import { field } from "./form";
import { badge, type Course, head, leaderboard, scoresOf, table, termsCard, timeOf, type Upload } from "./ladder_parts";
import { action, linkToShare, type Visit } from "./shell";

interface Student {
  number: number;
  name: string;
  id: string;
  alias: string;
  key: string;
  latest: Upload | null;
}

function enrolCard(): HTMLElement {
  const names = h("textarea.code", { rows: 5, spellcheck: "false", placeholder: "Name\nName, id\nName <address>" });
  const roster = h("input", { type: "file", accept: ".csv,.tsv,.txt" });
  const outlet = h("div");
  const enrol = action(outlet, async () => {
    const list = roster.files?.[0] ?? new Blob([names.value]);
    const { added, known } = await post<{ added: number; known: number }>("ladder/class", list).finally(() => (roster.value = ""));
    if (!(list instanceof File)) names.value = "";
    fill(outlet, h("p.notice.success", { role: "status" }, `${counted(added, "new link")}.`, known > 0 && ` ${counted(known, "student")} had one already.`));
  });
  const form: HTMLFormElement = h("form.card.stack", { onsubmit: enrol, "aria-label": "Add students" }, h("h2", "Add students"),
    field("Names", names, "One on each line, perhaps with an id or address. A spreadsheet's cells with their header will do."),
    h("div", h("button.primary", "Make links")),
    field("Or a roster", roster, "As CSV, from Moodle, Canvas, Blackboard or GitHub Classroom."), outlet);
  roster.onchange = () => form.requestSubmit();
  return form;
}

function linkDialog({ number, name, key }: Student, url: string): HTMLDialogElement {
  const outlet = h("div");
  const change = (verb: string, doubt: string) => action(outlet, async () => {
    if (!confirm(doubt)) return;
    await post(`ladder/class/${number}/${verb}`);
    dialog.close();
  });
  const dialog: HTMLDialogElement = h("dialog.card", { "aria-label": name, onclose: () => dialog.remove() },
    h("div.row.spread", h("h2", name), h("button.quiet", { onclick: () => dialog.close() }, "Close")),
    linkToShare("Personal link", `${url}#/ladder/${key}`),
    h("div.row", h("a.button", { href: "#/ladder/" + key }, "Open their page"),
      h("button", { onclick: change("renew", `Give ${name} a new link? The present one stops working.`) }, "New link"),
      h("button", { onclick: change("remove", `Remove ${name}, with their entry? This cannot be undone.`) }, "Remove")),
    outlet);
  return dialog;
}

export async function showClass({ main, about, leaving }: Visit): Promise<void> {
  const course = await get<Course>("ladder/course");
  const board = leaderboard(course);
  const tally = h("p.aside");
  const trouble = h("div");
  const outlet = h("div");
  const save = (label: string, name: string) => h("button", { onclick: action(outlet, () => download("ladder/" + name, name)) }, label);
  const links = save("Links as CSV", "links.csv");
  const entries = save("Latest entries as zip", "entries.zip");
  const list = table("Students", [head("Student", "word"), head("Latest upload", "word"), head("Mean payoff"), head(h("span.unseen", "Link"))], []);
  const body = list.querySelector("tbody") as HTMLElement;
  const students = h("section.card", { hidden: true }, h("h2", "Students"), tally, h("div.row", links, entries),
    h("p.aside", prose("Send each student their own link. A scenario takes the zip as it is: `submissions: entries.zip`.")), outlet, trouble, list);

  const row = (student: Student) => {
    const { name, id, alias, latest } = student;
    const open = () => main.appendChild(linkDialog(student, about.url)).showModal();
    return h("tr", h("th.word", { scope: "row" }, name, id && h("span.aside", " " + id), h("small", alias)),
      h("td.word", latest ? [badge(latest), h("small", `No. ${latest.number}, ${timeOf(latest)}`)] : h("span.aside", "None")),
      h("td", latest ? scoresOf(latest) : "–"), h("td", h("button.quiet", { "aria-label": `Link of ${name}`, onclick: open }, "Link")));
  };
  // A row that has not changed stays, and with it the keyboard's focus.
  let rows = new Map<string, HTMLElement>();
  function show(state: { students: Student[]; boards: string }) {
    const all = state.students.sort((a, b) => a.name.localeCompare(b.name));
    const sent = all.flatMap(({ latest }) => latest ?? []);
    const waiting = sent.filter(({ status }) => status === "waiting" || status === "playing").length;
    students.hidden = all.length === 0;
    entries.disabled = sent.length === 0;
    fill(tally, `${sent.length} of ${counted(all.length, "student")} ${sent.length === 1 ? "has" : "have"} sent a bot.`, waiting > 0 && ` ${waiting} in the queue.`);
    fill(trouble, [...new Set(sent.flatMap(({ error }) => error ?? []))].map((error) => h("p.notice.failure", "An entry could not be played: ", error)));
    rows = new Map(all.map((one) => [JSON.stringify(one), rows.get(JSON.stringify(one)) ?? row(one)]));
    const wanted = new Set<Element>(rows.values());
    for (const old of [...body.children]) if (!wanted.has(old)) old.remove();
    [...wanted].forEach((one, i) => body.children[i] === one || body.insertBefore(one, body.children[i] ?? null));
    board.show(state.boards);
  }
  const isPrivate = ["127.0.0.1", "[::1]"].includes(new URL(about.url).hostname);
  main.classList.add("ladder");
  fill(main, h("h1", "Practice ladder ", h("small", course.title)),
    h("p.lead", "Each student gets a personal link, and tries bots against the course's opponents. The final's seed stays unread."),
    isPrivate && h("p.notice.warning", prose("These links work on this machine alone. To let students in, start with `--listen 0.0.0.0` or `--url`, and download the links then.")),
    h("div.columns", h("div.stack", students, enrolCard()), h("div.stack", board.element, termsCard(course))));
  await watch("ladder/class", undefined, leaving, show);
}
