// What the stage shows. A poster has words and perhaps stars, and gains the outcomes that follow.
// A cue has the `face` of its card, and `cast` has the players.

import { element } from "../../js/element.js";

const FORMS = ["base", "charged", "unstable"];
const SIDES = { city: "City", defenders: "Defenders" };
const DEEDS = { played: "plays", unleashed: "unleashes", copied: "copies" };
const GLANCE_MS = 1500;
const MS_A_LETTER = 35;
const LONGEST_READ_MS = 3800;

const box = (className, ...children) => element("div", { className }, ...children);
const line = (className, ...children) => element("p", { className }, ...children);
const prop = (name) => document.querySelector(`#props [data-prop="${CSS.escape(name)}"]`).content.firstChild.cloneNode(true);
const who = (seat, { names }) => element("bdi", { className: "who", data: { seat } }, names[seat]);

export const formBefore = ({ form, healing }) => FORMS[FORMS.indexOf(form) + (healing ? 1 : -1)];

export const kaiju = (seat, form) => prop(`${seat} ${form}`);

const star = (data, ...figures) => element("div", { className: "star", data }, figures);
const kaijuStar = (seat, cast, pose = "cheer") => star({ star: seat, pose }, kaiju(seat, cast.forms[seat]));
const artStar = (art, seat) => star({ star: seat }, prop(`art ${art}`));

function poster(mood, { seat = "humans", kicker, title, text, dare, orders, stars = [] }) {
  const words = box(
    "words",
    kicker && line("kicker", kicker),
    title && line("title shout", title),
    dare && line("dare", element("span", { className: "shout" }, "Dare!"), " ", element("span", {}, dare)),
    text && line("text", text),
    orders && line("orders", orders),
  );
  const data = { seat, layout: stars.length ? "scene" : "banner" };
  const parts = [stars.length > 0 && box("stars", stars), words, box("results", box("outcomes"), line("note"))];
  return element("div", { className: `poster ${mood}`, data }, parts);
}

export const plainPoster = () => poster("plain", {});
const banner = (title, mood) => poster(mood, { title });

function solo(mood, { seat }, cast, deed, words, pose) {
  return poster(mood, { seat, kicker: [who(seat, cast), ` ${deed}`], stars: [kaijuStar(seat, cast, pose)], ...words });
}

function skill(cue, cast) {
  const { name, text, overdrive, dare, art } = cue.face;
  // A play has a reason only where dares are on.
  const isDared = cue.kind === "played" && cue.why && !cast.bots.includes(cue.seat);
  const words = { title: name, text: cue.overdrive ? overdrive : text, dare: isDared && dare };
  if (art) words.stars = [artStar(art, cue.seat)];
  return cue.overdrive ? solo("overdrive", cue, cast, "in overdrive!", words) : solo("play", cue, cast, DEEDS[cue.kind], words);
}

function champion(mood, { boss, champion: id = boss, face }, kicker, text, pose) {
  return poster(`champion-scene ${mood}`, { kicker, title: face.name, text, stars: [star({ star: id, pose }, prop(id))] });
}

const POSTERS = {
  played: skill,
  copied: skill,
  unleashed: skill,
  passive_used: (cue, cast) => solo("play", cue, cast, "uses", { title: cue.face.passive, text: cue.face.text }),
  sheet_swapped: (cue, cast) => solo("play", cue, cast, "turns into", { title: cue.face.name, text: cue.face.text }),
  answered(cue, cast) {
    // The card keeps the headline, since what follows is its doing.
    const isQuestion = cue.prompt.endsWith("?");
    const deed = isQuestion ? `answers: ${cue.label}` : `picks ${cue.label}`;
    return solo("answer", cue, cast, deed, { title: cue.face?.name, text: isQuestion && cue.prompt }, "idle");
  },
  melted_down: (cue, cast) => solo("unstable", cue, cast, "has a", { title: "Meltdown!" }, "meltdown"),
  audience_voted: (cue, cast) => solo("vote charged", cue, cast, "gets the crowd's vote", { title: "The audience has spoken!" }, "flinch"),
  vote_closed(cue, cast) {
    const deed = cue.tied ? "wins a tie, by lot" : `gets ${cue.votes} vote${cue.votes === 1 ? "" : "s"}`;
    return solo("vote overdrive", cue, cast, deed, { title: cue.prompt }, "flinch");
  },
  transformed(cue, cast, cues) {
    if (cue.healing) return null;
    const stars = cues.map(({ seat }) => star({ star: seat, pose: "cheer" }, kaiju(seat, formBefore(cue)), kaiju(seat, cue.form)));
    const kicker = [...cues.flatMap(({ seat }) => [who(seat, cast), " "]), cues.length > 1 ? "become" : "becomes"];
    return poster(`growth ${cue.form}`, { seat: cue.seat, kicker, title: `${cue.form}!`, stars });
  },
  champion_entered: (cue) => champion("entrance", cue, cue.face.tagline, cue.face.passive, "attack"),
  champion_destroyed: (cue) => champion("exit", cue, "Scrapped!", "", "stunned"),
  briefed({ face: { name, complaint, orders } }) {
    const stars = [star({ star: "the empress", pose: "idle" }, prop("the empress"))];
    return poster("briefing headline", { title: name, text: complaint, orders, stars });
  },
  boss_arrived: (cue) => champion("entrance boss-scene headline", cue, `The boss! ${cue.health} health`, cue.face.weakness, "attack"),
  token_blocked: (cue) => champion("boss-scene", cue, "The last token is blocked by", "", "attack"),
  boss_beaten: (cue) => champion("exit boss-scene", cue, "The boss is beaten!", "", "stunned"),
  turn_began: ({ extra, round }) => (extra ? banner("Extra turn!", "ours") : round === 1 && banner("They came from space!", "ours")),
  human_turn_began: () => banner("Humans strike back!", "theirs"),
  humans_acted({ side, symbols }) {
    const deed = symbols.length ? "attack" : "dither";
    return banner(side === "city" ? `The city ${deed}s!` : `The defenders ${deed}!`, "theirs");
  },
  token_earned: ({ side }) => banner(`${SIDES[side]} down!`, "ours token"),
  answered_by_chance: ({ label, prompt }) => poster("plot", { kicker: "Chance says", title: label, text: prompt }),
  plot_drawn: ({ face, side }) => poster(`plot ${side}`, { kicker: `Plot ${side}`, title: face.name, text: face.text, stars: face.art && [artStar(face.art)] }),
  twisted: () => banner("Plot twist!", "ours"),
  won: () => banner("The kaijus win!", "ours last-word"),
  lost: () => banner("The humans win!", "theirs last-word"),
  stalemate: () => banner("Stalemate!", "theirs"),
  called_off: () => banner("Called off!", "theirs"),
};

export const posterOf = (cue, cues, cast) => POSTERS[cue.kind]?.(cue, cast, cues) || null;

function hit({ target, amount, combo, total, boosts }) {
  const tally = combo > 1 && line("streak", element("b", { className: "shout" }, `Combo ×${combo}`), element("span", {}, ` ${total} damage`));
  const made = box("hit", line("number", `${amount}`), box("tags", line("side", SIDES[target]), boosts.map((boost) => line("boost", boost)), tally));
  made.style.setProperty("--heat", Math.min(combo ?? 1, 6) - 1);
  return made;
}

function toll({ change, health }) {
  const tags = box("tags", line("side", "Boss"), line("side", `♥${health} left`));
  return box("hit toll", line("number", change < 0 ? `−${-change}` : `+${change}`), tags);
}

function patient({ kind, target, amount }, cast) {
  const [mood, pose] = kind === "healed" ? ["mended", "cheer"] : amount ? ["hurt", "flinch"] : ["spared", "idle"];
  const sign = line(`amount ${mood}`, kind === "healed" ? `♥${amount}` : `${amount ?? 0}`);
  return element("div", { className: "patient", data: { pose } }, kaiju(target, cast.forms[target]), sign, who(target, cast));
}

/** The numbers of a beat, if it has any. */
export function outcomeOf(cue, cues, cast) {
  if (cue.kind === "rolled") return box("die", Array.from({ length: cue.die }, () => element("i")));
  if (cue.kind === "damaged" && cue.target in SIDES) return hit(cue);
  if (cue.kind === "boss_health_changed") return toll(cue);
  const isFelt = cue.kind === "damaged" || (cue.kind === "healed" && cue.amount && !(cue.target in SIDES));
  return isFelt ? box("patients", cues.map((each) => patient(each, cast))) : null;
}

/** What the outcome doesn't say. */
export function noteOf(cue, outcome, poster) {
  if (!outcome) return cue.text;
  if (cue.kind !== "rolled") {
    const isPlain = cue.boosts.length || cue.card.includes("/") || cue.card === cue.boss || poster.querySelector(".title")?.textContent === cue.why;
    return isPlain ? "" : cue.why;
  }
  if (cue.card.startsWith("humans/")) return `Hits anyone with class or threat ${cue.result}`;
  const verdict = cue.result >= cue.at_least ? "Nailed it!" : `Needed ${cue.at_least}.`;
  return `${cue.result === cue.die ? "" : `Counts as ${cue.result}. `}${cue.at_least > 1 ? verdict : ""}`;
}

/** Add a beat's part to its poster. */
export function dress({ cue, cues, poster, outcome, note = "" }) {
  const outcomes = poster.querySelector(".outcomes");
  if (cue.kind === "rolled") outcomes.replaceChildren();
  if (outcome) outcomes.append(outcome);
  poster.querySelector(".note").textContent = note;
  for (const { dataset } of poster.querySelectorAll(".star")) {
    const isStar = (seat) => `${seat}` === dataset.star;
    if (cue.kind === "stunned" && isStar(cue.seat)) dataset.pose = "stunned";
    if (cue.change < 0 && isStar(cue.boss)) dataset.pose = "flinch";
    if (cue.kind !== "damaged" || dataset.pose === "meltdown") continue;
    if (cues.some(({ target }) => isStar(target))) dataset.pose = "flinch";
    else if (isStar(cue.dealer ?? cue.card)) dataset.pose = "attack";
  }
}

/** How long a poster stays if nothing follows it. */
export function readingTime(poster) {
  return Math.min(GLANCE_MS + MS_A_LETTER * poster.querySelector(".words").textContent.length, LONGEST_READ_MS);
}
