// The newsreader's lines, by the kind of event. "@" stands for the player.

import { element } from "../../js/element.js";

const QUIPS = {
  arrival: [
    "We interrupt this programme: something enormous has parked on the beach.",
    "Visitors from space! The mayor hopes that they are just passing through.",
    "Today's forecast: sunny, with a strong chance of feet.",
  ],
  turn_began: [
    "Residents are advised to be somewhere else.",
    "The monsters have had a stretch and feel much better.",
    "Experts agree that it's probably fine. The experts have left town.",
    "Traffic is slow this morning, owing to a tail on the ring road.",
    "House prices are falling. So are the houses.",
    "Schools stay open. Some are more open than others.",
  ],
  human_turn_began: [
    "The humans have formed a committee. It has tanks.",
    "The mayor has had quite enough of this.",
    "Somebody has found the big red button.",
    "The tiny people appear to be cross.",
  ],
  city: [
    "The citizens are throwing whatever comes to hand.",
    "The neighbourhood watch has seen enough.",
    "City Hall issues a strongly worded catapult.",
  ],
  defenders: [
    "The general has a plan. It is the same plan.",
    "Here comes the army, indicating politely.",
    "The troops have finally read the manual.",
  ],
  played: [
    "@ has an idea. Oh dear.",
    "@ has been practising this in the mirror.",
    "Stand well back: it's @.",
    "@ did not get a permit for this.",
    "Do not try this at home. @ is trying it at yours.",
    "All eyes on @, from a safe distance.",
  ],
  overdrive: [
    "@ turns it up to eleven!",
    "Who gave @ all that sugar?",
    "@ has never heard of an indoor voice.",
  ],
  copied: ["@ calls it a tribute.", "@ was definitely looking at someone else's homework."],
  passive_used: ["@ does the thing that @ does.", "It's a natural talent, says @."],
  passed: ["@ stops to admire the view.", "@ is on a tea break.", "@ looms, but does nothing."],
  timed_out: ["We can't wait for @ all night.", "@ appears to be buffering.", "@ has been distracted by a bus."],
  resumed: ["@ wasn't finished after all.", "@ is back from the break."],
  undone: ["A correction: that never happened.", "@ would like everyone to forget that."],
  rolled: [
    "Over now to our maths correspondent.",
    "The fate of the world, in one small cube.",
    "Nobody breathe on the die.",
    "It's all very scientific.",
  ],
  answered: ["@ has spoken.", "An exclusive from @.", "@ is sticking to that story."],
  answered_by_chance: ["We asked a passing pigeon.", "The universe has an opinion."],
  voted: ["@ has eaten the pencil, but the vote counts.", "@ is avoiding eye contact.", "@ squeezes out of the polling booth."],
  vote_closed: ["The monsters have spoken. Sorry, @.", "Congratulations, @. Sort of.", "A landslide for @, and not the usual kind."],
  city_damaged: [
    "That was the new library.",
    "Good news: plenty of parking downtown.",
    "The top floor is now the ground floor.",
    "They had only just painted that.",
    "The museum is now an open-air museum.",
    "The 8:15 train will be arriving by air.",
  ],
  defenders_damaged: [
    "Tanks for nothing!",
    "The army is advancing briskly backwards.",
    "That one was a rental.",
    "The general insists that this is part of the plan.",
    "The crews are fine, and walking home.",
  ],
  damaged: [
    "Right on the snout, @!",
    "@ will feel that tomorrow.",
    "@ needs a very large plaster.",
    "That has only made @ crosser.",
    "@ would like to speak to the manager.",
    "Ouch. That was @'s good side.",
  ],
  unharmed: ["Not even a scratch.", "Was that it?", "A lot of noise, and no news."],
  healed: ["@ has had a nice lie-down.", "@ is looking less crunchy.", "Somebody kissed @ better. Brave."],
  humans_healed: ["The builders came on time, for once.", "It's amazing what sticky tape can do."],
  prevented: ["Absolutely not.", "The small print strikes again.", "Nice try!"],
  dial_turned: ["A small adjustment to @.", "Hold still, @. This may click."],
  charged: ["@ is glowing. Is that normal?", "@ has had a growth spurt.", "@ now needs a bigger postcode."],
  unstable: ["@ is making a ticking noise.", "Please do not shake @.", "@ is fine. @ is TOTALLY FINE."],
  cooled: ["@ counts slowly to ten.", "Deep breaths, @."],
  melted_down: ["@ has gone pop!", "@ is having a moment. Duck!", "We did say not to shake @."],
  stunned: ["@ can see little birdies.", "@ is not available right now."],
  stun_lifted: ["@ is awake. What did we miss?", "Good morning, @!"],
  stack_replaced: ["@ is trying a new hobby.", "Out with the old, says @."],
  looked: ["@ is peeking.", "@ knows something that we don't."],
  unleashed: ["@ has been saving this one.", "Nobody knew that @ could do that!"],
  sheet_swapped: ["@ has had a makeover.", "Something is different about @. New haircut?"],
  plays_gained: ["@ gets a second wind.", "Encore, @!"],
  extra_turn_gained: ["The rampage goes into extra time.", "The humans would like a word with the referee."],
  effect_began: ["This could go on for a while.", "Somebody write that down.", "The rules have been stepped on."],
  token_earned: ["One for the trophy cabinet!", "The insurers have stopped answering the phone.", "Rebuilding starts at once. They never learn."],
  champion_entered: ["So that's where the pothole budget went.", "It's big, it's shiny, and batteries are included.", "The humans have been busy in the shed."],
  champion_destroyed: ["And one day out of warranty.", "Have they tried turning it off and on again?", "Recycling is collected on Tuesdays."],
  plot_drawn: ["Meanwhile, in the writers' room…", "This just in!", "Nobody saw this coming. It wasn't in the trailer."],
  twisted: ["But wait!", "Dun dun DUNNN!", "Hold the front page!"],
  fizzled: ["Well, that was awkward.", "We apologise for the lack of explosion.", "A tumbleweed rolls by."],
  won: ["That's all from us, as the studio has been eaten.", "We, for one, welcome our enormous new neighbours."],
  by_hand_began: ["This one needs the personal touch.", "Reading glasses on, everyone."],
  adjusted: ["Lovingly made by hand.", "We are told that this is what the card says."],
  stalemate: ["Everyone has gone home, even the pigeons.", "The monsters are now a listed landmark."],
  called_off: ["Rampage stopped play.", "Both sides have been called in for tea."],
  lost: ["The monsters have been sent to bed without supper.", "The city is saved! Both buildings!"],
  other: ["More on this story as we get it."],
};

function topicOf({ kind, round, extra, side, overdrive, amount, target, healing, form }) {
  if (kind === "turn_began" && round === 1 && !extra) return "arrival";
  if (kind === "humans_acted") return side;
  if (overdrive) return "overdrive";
  if (amount === 0) return kind === "damaged" ? "unharmed" : "fizzled";
  if (kind === "damaged" && typeof target === "string") return `${target}_damaged`;
  if (kind === "healed" && typeof target === "string") return "humans_healed";
  if (kind === "transformed") return healing ? "cooled" : form;
  return kind;
}

/** The line goes by the cue's place in the game, so it is the same on every TV and in a replay. */
export function quip(cue, names) {
  const lines = QUIPS[topicOf(cue)] ?? QUIPS.other;
  const parts = lines[(cue.move * 7 + cue.place) % lines.length].split(/(@)/);
  const name = () => element("bdi", {}, names[cue.target ?? cue.seat]);
  return element("p", { className: "quip" }, parts.map((part) => (part === "@" ? name() : part)));
}
