// What fills the sky at a big moment. `cast` has the players, and a cue the `face` of its card.

import { element } from "../../js/element.js";

const SIDES = { city: "City", defenders: "Defenders" };
const DEEDS = { unleashed: "unleashes", copied: "copies" };

const box = (tag, className, ...children) => element(tag, { className }, ...children);
const prop = (name) => document.querySelector(`#props [data-prop="${CSS.escape(name)}"] > *`).cloneNode(true);
const who = (seat, { names }) => element("bdi", { className: "who", data: { seat } }, names[seat]);
const portrait = (seat, cast) => `art:${cast.sheets[seat].art}`;

const banner = (words, mood, more) => box("div", `poster banner ${mood}`, box("p", "shout", words), more);

function card(picture, kicker, title, text, mood = "", seat = "humans") {
  const face = [box("p", "kicker", kicker), box("p", "title", title), element("p", {}, text)];
  const placard = box("div", `panel placard ${mood}`, box("span", "portrait", prop(picture)), face);
  return element("div", { className: "poster", data: { seat } }, placard);
}

function kaijuCard({ seat }, cast, deed, title, text, mood) {
  return card(portrait(seat, cast), [who(seat, cast), ` ${deed}`], title, text, mood, seat);
}

function skillCard(cue, cast) {
  const { name, text, overdrive, dare } = cue.face;
  const poster = cue.overdrive
    ? kaijuCard(cue, cast, "in overdrive!", name, overdrive, "overdrive")
    : kaijuCard(cue, cast, DEEDS[cue.kind] ?? "plays", name, text);
  // A play has a reason only where dares are on.
  if (cue.kind === "played" && cue.why && !cast.bots.includes(cue.seat)) {
    poster.classList.add("daring");
    poster.append(box("p", "dare", box("span", "shout", "Dare!"), " ", element("span", {}, dare)));
  }
  return poster;
}

function sheetCard(cue, cast) {
  const { name, passive, text } = cue.face;
  const isSwap = cue.kind === "sheet_swapped";
  return kaijuCard(cue, cast, isSwap ? "turns into" : "uses", isSwap ? name : passive, text);
}

function humansRoll({ result }, cast) {
  const isHit = (seat) => [cast.sheets[seat].kaiju_class, cast.sheets[seat].threat].includes(result);
  const hit = [...cast.sheets.keys()].filter(isHit).map((seat) => who(seat, cast));
  const victims = hit.length ? hit : [box("span", "who", "Nobody. Phew!")];
  return [box("span", "shout", `Class or threat ${result}`), ...victims.flatMap((each) => [" ", each])];
}

function kaijusRoll({ die, result, at_least: needed }) {
  const verdict = result >= needed ? " Nailed it!" : ` Needed ${needed}`;
  return box("span", "shout", result !== die && "Counts as ", `${result}!`, needed > 1 && verdict);
}

function roll(cue, cast) {
  const pips = Array.from({ length: cue.die }, () => element("i"));
  const result = cue.card.startsWith("humans/") ? humansRoll(cue, cast) : kaijusRoll(cue);
  return box("div", "poster roll", box("span", "die", pips), box("p", "die-result", result));
}

const POSTERS = {
  turn_began({ extra, round }) {
    const words = round > 1 ? `Round ${round}` : "They came from space!";
    return banner(extra ? "Extra turn!" : words, "kaiju-side");
  },
  human_turn_began: () => banner("Humans strike back!", "human-side"),
  humans_acted: ({ side, symbols }) =>
    banner(`${SIDES[side]} to act!`, "human-side", box("ol", "threats", symbols.map((s) => prop(s).firstElementChild))),
  vote_closed({ seat, prompt, tied, votes }, cast) {
    const how = tied ? "A tie, settled by chance." : `Elected with ${votes} of ${cast.names.length} votes.`;
    return card(portrait(seat, cast), prompt, cast.names[seat], how, "elected", seat);
  },
  answered_by_chance: ({ label, prompt }) => card("chance", "Chance says", label, prompt),
  transformed: ({ seat, form, healing }, cast) => !healing && banner(`${form}!`, form, who(seat, cast)),
  melted_down: ({ seat }, cast) => banner("Meltdown!", "unstable", who(seat, cast)),
  token_earned: ({ side, tokens }) => banner(`${SIDES[side]} down!`, "kaiju-side", box("span", "medal", `${tokens}`)),
  champion_entered: ({ face }) => card(`art:${face.art}`, "A champion appears!", face.name, face.passive, "challenger"),
  champion_destroyed: ({ face }) => card(`art:${face.art}`, "Scrapped!", face.name, face.tagline, "challenger scrapped"),
  plot_drawn({ face, side }) {
    const plot = card("plot-card", `Plot ${side}`, face.name, face.text, side);
    plot.classList.add("dealt");
    return plot;
  },
  twisted({ side }) {
    const other = side === "device" ? "hole" : "device";
    const twist = box("p", `panel placard ${side}`, box("span", "shout", "Twist!"), ` Plot ${side}`);
    return box("div", "poster dealt twist", box("p", `panel placard ${other}`, `Plot ${other}…`), twist);
  },
  won: () => banner("The kaijus win!", "kaiju-side"),
  lost: () => banner("The humans win!", "human-side"),
  stalemate: () => banner("Stalemate!", "human-side"),
  called_off: () => banner("Called off!", "human-side"),
};

/** Most cues have none. */
export function poster(cue, cast) {
  const draw = "skill" in cue ? skillCard : "sheet" in cue ? sheetCard : "die" in cue ? roll : POSTERS[cue.kind];
  return draw?.(cue, cast) || undefined;
}
