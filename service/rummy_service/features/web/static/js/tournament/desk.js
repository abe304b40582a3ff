// A tournament's desk: where it stands, where the guest stands in it, and what they can do.

import { myId } from "../api/guest.js";
import { randomHex } from "../api/http.js";
import { matchLink } from "../api/matches.js";
import { rulesInBrief } from "../match/house-rules.js";
import { duration, personCalled, together } from "../match/words.js";
import { clock } from "../table/seats.js";
import { button, form, linkField, primary, submitButton } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialog.js";
import { fill, h, plural } from "../ui/dom.js";
import { nameField } from "../ui/name-field.js";
import { tournamentLink } from "./api.js";
import { ordinal, stageOf, termsOf, titleOf, WHY_CANCELLED } from "./words.js";

/** `refresh` asks for the tournament to be read again. */
export function createDesk(api, refresh) {
  const name = nameField(api.signal);
  // These last, so that news from other tables wipes nothing that is being typed, read or pressed.
  const [about, news, time] = [
    h("div.about"),
    h("p.bulletin", { role: "status" }),
    h("p.countdown"),
  ];
  const [actions, exits, fairness] = [h("div.offers"), h("div.buttons"), h("p.muted")];
  const proof = h("details", h("summary", "A draw that you can check"), fairness);
  const element = h("section.sheet.desk", about, news, time, actions);
  const footer = h("section.sheet.small-print", { "aria-label": "More" }, proof, exits);
  const drawn = new Map();

  function draw(place, key, content) {
    if (drawn.get(place) !== JSON.stringify(key)) fill(place, content());
    drawn.set(place, JSON.stringify(key));
  }

  const send = (...request) => api.send(...request).finally(refresh);

  async function enter() {
    await name.save();
    await send("POST", "/players", { invite: api.invite, entropy: randomHex() });
  }

  async function download() {
    const log = await api.get("/export");
    const href = URL.createObjectURL(new Blob([JSON.stringify(log)], { type: "application/json" }));
    h("a", { href, download: `tournament-${log.seal.tournament_id}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const asking = (label, question, consequence, verb, act) =>
    button(label, () => void confirmFirst(question, consequence, verb, act));

  function offers({ id, status, you, is_owner: isOwner, invite }, match) {
    const start = () =>
      void confirmFirst("Start now?", "Nobody can enter after the draw.", "Start", () =>
        send("POST", "/start"),
      );
    if (match?.status === "playing") {
      return h("a.button.primary.large", { href: matchLink(match.id) }, "Back to your table");
    }
    return (
      status === "open" && [
        !you && form(enter, name.element, submitButton("Enter")),
        linkField("Invite link", tournamentLink(id, invite ?? api.invite)),
        isOwner && (you ? primary : button)("Start now", start),
      ]
    );
  }

  function waysOut({ id, status, you, is_owner: isOwner, invite }) {
    const isLive = ["open", "playing"].includes(status);
    const leaving =
      status === "open"
        ? "You can enter again until it starts."
        : "You lose any table that you are at, and cannot come back.";
    return [
      status !== "open" && linkField("Link for watchers", tournamentLink(id, invite ?? api.invite)),
      isLive &&
        you?.status === "entered" &&
        asking("Withdraw", "Withdraw?", leaving, "Withdraw", () =>
          send("DELETE", `/players/${myId()}`),
        ),
      isLive &&
        isOwner &&
        asking("Call it off", "Call it off?", "It ends for everybody.", "Call it off", () =>
          send("POST", "/cancel"),
        ),
    ];
  }

  function show(facts) {
    const { tournament, match } = facts;
    const { status, you, entrants } = tournament;
    const place = [status, you?.status, tournament.invite];
    const [until, deadline] = countdown(tournament, match);
    const words = newsOf(facts);
    draw(about, stageOf(tournament), () => heading(tournament));
    draw(news, words, () => words);
    draw(time, deadline, () => deadline && [until, clock(deadline, until)]);
    draw(actions, [place, match?.status, match?.id], () => offers(tournament, match));
    const starter = actions.querySelector("[data-key='Start now']");
    if (starter) starter.disabled = entrants < 2;
    draw(exits, place, () => waysOut(tournament));
    draw(fairness, [place, you?.entropy], () => [
      howItIsFair(tournament),
      h("span.buttons", button("Download the log", download)),
    ]);
    element.classList.toggle("champion", status === "finished" && tournament.winner === myId());
  }

  return { element, footer, show };
}

const heading = (tournament) => [
  h("h1", h("bdi", titleOf(tournament))),
  h("p.stage", stageOf(tournament)),
  h("p.muted", termsOf(tournament)),
  tournament.game === "gin" &&
    tournament.status === "open" &&
    h("p.muted", rulesInBrief(tournament.options)),
];

function countdown(tournament, match) {
  if (match?.status === "waiting") return ["Time to sit down", match.expires_at];
  return tournament.status === "open" ? ["Starts in", tournament.starts_at] : [];
}

function newsOf(facts) {
  const { status, cancelled_by: why } = facts.tournament;
  if (status === "cancelled") return WHY_CANCELLED[why] ?? "It was cancelled.";
  return { open: beforeTheStart, playing: inPlay, finished: atTheEnd }[status](facts);
}

function beforeTheStart({ tournament }) {
  const { you, starts_at: at, is_owner: isOwner, show_up_seconds: seconds } = tournament;
  const when = at ? "" : `It starts when ${isOwner ? "you say" : "its owner says"}.`;
  const stay = `You are in. ${when} Be on this page then: you have ${duration(seconds)} to sit down at each table.`;
  return you ? stay : `${when} ${isOwner ? "To play in it yourself, enter too." : ""}`.trim();
}

function inPlay({ tournament, rounds, people, match }) {
  const { you, format } = tournament;
  const tables = rounds.at(-1) ?? [];
  const own = tables.find((table) => table.players.includes(myId()));
  const left = `${plural(tables.filter((table) => !table.result).length, "table")} still to finish.`;
  if (!you) return `You are watching. ${left}`;
  if (you.status === "withdrawn") return `You are no longer in it, but can watch. ${left}`;
  if (you.status === "eliminated") return `You are out, but can watch. ${left}`;
  if (!own) return "The round is being paired.";
  if (own.result) {
    const won = format === "knockout" ? "You are through." : "You won.";
    const outcome = own.winner === myId() ? won : "You lost this round.";
    return `${own.result === "bye" ? "You have a bye, which counts as a win." : outcome} ${left}`;
  }
  const rival = personCalled(people.get(own.players.find((id) => id !== myId())));
  if (match?.status === "playing") return `You are playing ${rival}.`;
  if (match?.status !== "waiting") return "Your match has ended.";
  return match.you === null ? "Your table is ready." : `Waiting for ${rival} to sit down.`;
}

function atTheEnd({ tournament, standings }) {
  const first = standings.filter(({ rank }) => rank === 1);
  const own = standings.find(({ player }) => player.id === myId());
  if (tournament.winner === myId()) return "You won the tournament!";
  const names = together(first.map(({ player }) => personCalled(player)));
  const shared = first.length > 4 ? "First place is shared." : `${names} share first place.`;
  const verdict = tournament.winner ? `${names} won the tournament.` : shared;
  return own?.rank > 1 ? `${verdict} You came ${ordinal(own.rank)}.` : verdict;
}

const howItIsFair = ({ commitment, you }) => [
  "Before anybody entered, the server committed to a secret with the hash ",
  h("code", commitment),
  ". The draw follows from that secret and from randomness that each entrant’s device adds",
  you?.entropy && [", which in your case is ", h("code", you.entropy)],
  ". ",
  h("code", "rummy verify"),
  " checks the draw, every match and the standings from the log.",
];
