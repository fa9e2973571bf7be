# The second box's skills and backs, and each overdrive that is more than bigger numbers.

- name: kaiju cannonball adds to each hit of the next skill, and to no later one
  given: {kaijus: [{left: circus}, {left: pirates}, {left: brawling}, {}]}
  when: [{play: kaiju-cannonball, seat: 0}, {play: broadside, seat: 1}, {play: big-stomp, seat: 2}]
  then: {city: 3, defenders: 5}

- name: trapeze catch with nobody to catch
  given: {kaijus: [{left: circus}, {}]}
  when: [{play: trapeze-catch, seat: 0}]
  then: {defenders: 0, kaijus: [{damage: 1}]}

- name: trapeze catch after a friend
  given: {kaijus: [{left: circus}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: trapeze-catch, seat: 0}]
  then: {defenders: 4, kaijus: [{damage: 0}]}

- name: custard pie is dealt on by whoever wears it
  given: {kaijus: [{left: circus}, {damage: 6, sheet: wrecks}]}
  when: [{play: custard-pie, seat: 0}, {answer: 1}]
  then: {city: 4, kaijus: [{damage: 0}, {damage: 7}]}

- name: kaiju pyramid
  given: {kaijus: [{left: circus, flipped: [left]}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: kaiju-pyramid, seat: 0}]
  then: {city: 4, defenders: 3}

- name: tenderise softens the later hits of this turn only
  given: {kaijus: [{left: cookery}, {left: brawling}, {}]}
  when: [{play: tenderise, seat: 0}, {play: big-stomp, seat: 1}, {end_turn: true}, {play: big-stomp, seat: 1}]
  then: {defenders: 4}

- name: flambe on a cold city
  given: {kaijus: [{left: cookery}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: flambe, seat: 0}]
  then: {city: 1}

- name: flambe after a hit on the city
  given: {kaijus: [{left: cookery}, {left: pirates}, {}]}
  when: [{play: broadside, seat: 1}, {play: flambe, seat: 0}]
  then: {city: 5}

- name: second helpings heals whoever played just before
  given: {kaijus: [{damage: 3, left: cookery}, {damage: 3, left: brawling}, {damage: 3, left: pirates}, {}]}
  when: [{play: broadside, seat: 2}, {play: big-stomp, seat: 1}, {play: second-helpings, seat: 0}]
  then: {city: 2, kaijus: [{damage: 3}, {damage: 1}, {damage: 3}]}

- name: second helpings with nobody before
  given: {kaijus: [{damage: 3, left: cookery}, {damage: 3}]}
  when: [{play: second-helpings, seat: 0}]
  then: {city: 1, kaijus: [{damage: 3}, {damage: 3}]}

- name: second helpings in overdrive gives a play instead
  given: {kaijus: [{left: cookery, dial: OOOOOO}, {damage: 3, left: brawling}]}
  when: [{play: big-stomp, seat: 1}, {play: second-helpings, seat: 0}]
  then: {city: 2, kaijus: [{plays: 0}, {damage: 3, plays: 1}]}

- name: ten course banquet counts hits and not skills
  given: {kaijus: [{damage: 2, left: cookery, flipped: [left]}, {damage: 1, left: pirates}, {}]}
  when: [{play: broadside, seat: 1}, {play: ten-course-banquet, seat: 0}]
  then: {city: 6, kaijus: [{damage: 1}, {damage: 0}, {damage: 0}]}

- name: wave the baton follows each friend's skill, in this turn
  given: {kaijus: [{left: orchestra}, {left: brawling}, {left: heist}, {}]}
  when: [{play: wave-the-baton, seat: 0}, {play: big-stomp, seat: 1}, {play: getaway-driver, seat: 2}, {end_turn: true}, {play: big-stomp, seat: 1}]
  then: {city: 3}

- name: echo chamber repeats both hits of the last skill
  given: {kaijus: [{left: orchestra}, {left: pirates}, {}]}
  when: [{play: broadside, seat: 1}, {play: echo-chamber, seat: 0}]
  then: {defenders: 3}

- name: echo chamber with nothing to repeat
  given: {kaijus: [{left: orchestra}, {}]}
  when: [{play: echo-chamber, seat: 0}]
  then: {defenders: 0, logged: fizzled}

- name: echo chamber does not repeat what a friend was told to deal
  given: {kaijus: [{left: orchestra}, {left: office-life}, {}]}
  when: [{play: delegate, seat: 1}, {answer: 2}, {play: echo-chamber, seat: 0}]
  then: {city: 2, defenders: 0}

- name: triangle solo too soon
  given: {kaijus: [{left: orchestra}, {}]}
  when: [{play: triangle-solo, seat: 0}]
  then: {city: 1}

- name: triangle solo once the friends have played or passed
  given: {kaijus: [{left: orchestra}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {do: pass, seat: 2}, {play: triangle-solo, seat: 0}]
  then: {city: 4}

- name: triangle solo does not wait for a stunned friend
  given: {kaijus: [{left: orchestra}, {}], plot_deck: [bridge]}
  when: [{draw: device}, {answer: 1}, {play: triangle-solo, seat: 0}]
  then: {city: 4}

- name: triangle solo does not wait for a friend who can't act
  given: {kaijus: [{left: orchestra}, {damage: 6}], plot_deck: [secret-weapon]}
  when: [{draw: device}, {end_turn: true}, {play: triangle-solo, seat: 0}]
  then: {city: 4}

- name: cannon overture
  given: {kaijus: [{left: orchestra, flipped: [left]}, {left: office-life}, {}]}
  when: [{play: cannon-overture, seat: 0}, {play: delegate, seat: 1}, {answer: 0}]
  then: {city: 2, defenders: 5}

- name: create a diversion helps only against the city
  given: {kaijus: [{left: heist}, {left: pirates}, {}]}
  when: [{play: create-a-diversion, seat: 0}, {play: broadside, seat: 1}]
  then: {city: 4, defenders: 2}

- name: create a diversion in overdrive doubles both
  given: {kaijus: [{left: heist, dial: OOOOOO}, {left: pirates}, {}]}
  when: [{play: create-a-diversion, seat: 0}, {play: broadside, seat: 1}]
  then: {city: 2, defenders: 4}

- name: crack the safe on a four
  given: {kaijus: [{left: heist}, {}], dice: [4]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 1}

- name: crack the safe on a five
  given: {kaijus: [{left: heist}, {}], dice: [5]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 6}

- name: crack the safe in overdrive on a three
  given: {kaijus: [{left: heist, dial: OOOOOO}, {}], dice: [3]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 6}

- name: getaway driver with no loot
  given: {kaijus: [{damage: 3, left: heist}, {damage: 3}]}
  when: [{play: getaway-driver, seat: 0}]
  then: {defenders: 2, kaijus: [{damage: 3}, {damage: 3}]}

- name: getaway driver counts the token that it earns itself
  given: {kaijus: [{damage: 3, left: heist}, {damage: 3}], defenders: 8}
  when: [{play: getaway-driver, seat: 0}, {answer: 1}]
  then: {tokens: 1, kaijus: [{damage: 3}, {damage: 1}]}

- name: inside job
  given: {kaijus: [{left: heist, flipped: [left]}, {}], champions: [goliath-alpha]}
  when: [{play: inside-job, seat: 0}, {answer: goliath-alpha}]
  then: {champions: [], city: 3, kaijus: [{plays: 0}, {plays: 2}]}

- name: tag me in boosts only the first of the two plays
  given: {kaijus: [{left: wrestling}, {left: brawling}, {}]}
  when: [{play: tag-me-in, seat: 0}, {answer: 1}, {play: big-stomp, seat: 1}, {play: big-stomp, seat: 1}]
  then: {defenders: 3, kaijus: [{damage: 1}, {damage: 0}]}

- name: tag me in costs nothing in overdrive
  given: {kaijus: [{left: wrestling, dial: OOOOOO}, {left: brawling}]}
  when: [{play: tag-me-in, seat: 0}, {play: big-stomp, seat: 1}]
  then: {defenders: 3, kaijus: [{damage: 0}, {plays: 1}]}

- name: folding chair while the defenders are looking
  given: {kaijus: [{left: wrestling}, {}], champions: [goliath-alpha]}
  when: [{play: folding-chair, seat: 0}]
  then: {defenders: 1, champions: [goliath-alpha]}

- name: folding chair after a hit deals 3
  given: {kaijus: [{left: wrestling}, {left: brawling}, {}], champions: [goliath-alpha]}
  when: [{play: big-stomp, seat: 1}, {play: folding-chair, seat: 0}, {answer: hit}]
  then: {defenders: 4, champions: [goliath-alpha]}

- name: folding chair after a hit destroys instead
  given: {kaijus: [{left: wrestling}, {left: brawling}, {}], champions: [goliath-alpha]}
  when: [{play: big-stomp, seat: 1}, {play: folding-chair, seat: 0}, {answer: destroy}]
  then: {defenders: 1, champions: []}

- name: folding chair in overdrive does both
  given: {kaijus: [{left: wrestling, dial: OOOOOO}, {left: brawling}, {}], champions: [goliath-alpha]}
  when: [{play: big-stomp, seat: 1}, {play: folding-chair, seat: 0}, {answer: goliath-alpha}]
  then: {defenders: 5, champions: []}

- name: trash talk with a straight face
  given: {kaijus: [{left: wrestling}, {}]}
  when: [{play: trash-talk, seat: 0}, {answer: true}]
  then: {city: 3}

- name: trash talk with a giggle
  given: {kaijus: [{left: wrestling}, {}]}
  when: [{play: trash-talk, seat: 0}, {answer: false}]
  then: {city: 2}

- name: top rope finisher
  given: {kaijus: [{left: wrestling, flipped: [left]}, {left: pirates}, {}]}
  when: [{play: broadside, seat: 1}, {play: top-rope-finisher, seat: 0}]
  then: {defenders: 7}

- name: plant something odd does nothing yet
  given: {kaijus: [{left: gardening}, {}]}
  when: [{play: plant-something-odd, seat: 0}]
  then: {city: 0, defenders: 0}

- name: plant something odd comes up once
  given: {kaijus: [{left: gardening}, {}]}
  when: [{play: plant-something-odd, seat: 0}, {end_turn: true}, {end_turn: true}]
  then: {round: 3, city: 2, defenders: 1}

- name: hard pruning
  given: {kaijus: [{left: gardening}, {}]}
  when: [{play: hard-pruning, seat: 0}, {answer: left}]
  then: {city: 0, kaijus: [{}, {damage: 1, flipped: [left]}]}

- name: hard pruning in overdrive cuts the city instead
  given: {kaijus: [{left: gardening, dial: OOOOOO}, {}]}
  when: [{play: hard-pruning, seat: 0}, {answer: left}]
  then: {city: 2, kaijus: [{}, {damage: 0, flipped: [left]}]}

- name: water the flowers counts its own healing and any later
  given: {kaijus: [{damage: 1, left: gardening}, {damage: 3}]}
  when: [{play: water-the-flowers, seat: 0}, {heal: 0, amount: 1}]
  then: {city: 2, kaijus: [{damage: 0}, {damage: 1}]}

- name: water the flowers on a friend who is unhurt
  given: {kaijus: [{left: gardening}, {}]}
  when: [{play: water-the-flowers, seat: 0}]
  then: {city: 0}

- name: prize marrow
  given: {kaijus: [{left: gardening, flipped: [left]}, {}]}
  when: [{play: prize-marrow, seat: 0}, {answer: 3}]
  then: {city: 9}

- name: delegate takes the friend's bonuses
  given: {kaijus: [{left: office-life}, {damage: 6, sheet: wrecks}]}
  when: [{play: delegate, seat: 0}]
  then: {city: 3, defenders: 0}

- name: delegate in overdrive hits both
  given: {kaijus: [{left: office-life, dial: OOOOOO}, {}]}
  when: [{play: delegate, seat: 0}]
  then: {city: 2, defenders: 2}

- name: reply all
  given: {kaijus: [{left: office-life}, {left: pirates}, {}]}
  when: [{play: broadside, seat: 1}, {play: reply-all, seat: 0}]
  then: {defenders: 4}

- name: take the credit with none to take
  given: {kaijus: [{left: office-life}, {}]}
  when: [{play: take-the-credit, seat: 0}]
  then: {city: 2}

- name: take the credit for a friend's token
  given: {kaijus: [{left: office-life}, {left: brawling}, {}], defenders: 9}
  when: [{play: big-stomp, seat: 1}, {play: take-the-credit, seat: 0}, {answer: left}]
  then: {city: 1, kaijus: [{flipped: [left]}]}

- name: team building day helps each friend who is yet to play
  given: {kaijus: [{left: office-life, flipped: [left]}, {left: pirates}, {left: brawling}, {}]}
  when: [{play: team-building-day, seat: 0}, {play: broadside, seat: 1}, {play: big-stomp, seat: 2}]
  then: {city: 3, defenders: 9}

- name: team building day leaves out a friend who has played
  given: {kaijus: [{left: office-life, flipped: [left]}, {left: pirates}, {left: brawling}]}
  when: [{play: walk-the-plank, seat: 1}, {answer: 1}, {play: team-building-day, seat: 0}, {play: broadside, seat: 1}]
  then: {city: 1, defenders: 4}

- name: nothing up my sleeve lasts through the next turn
  given: {kaijus: [{left: magic-show}, {left: heist}, {}], dice: [3, 3]}
  when: [{play: nothing-up-my-sleeve, seat: 0}, {end_turn: true}, {play: crack-the-safe, seat: 1}, {end_turn: true}, {play: crack-the-safe, seat: 1}]
  then: {city: 7, defenders: 2}

- name: saw a friend in half
  given: {kaijus: [{left: magic-show}, {}]}
  when: [{play: saw-a-friend-in-half, seat: 0}]
  then: {city: 2, defenders: 2, kaijus: [{damage: 0}, {damage: 2}]}

- name: is this your card on a two
  given: {kaijus: [{left: magic-show}, {}], dice: [2]}
  when: [{play: is-this-your-card, seat: 0}]
  then: {city: 1}

- name: is this your card on a three
  given: {kaijus: [{left: magic-show}, {}], dice: [3], plot_deck: [rousing-speech]}
  when: [{play: is-this-your-card, seat: 0}]
  then: {city: 0, defenders: 3}

- name: is this your card in overdrive on a two
  given: {kaijus: [{left: magic-show, dial: OOOOOO}, {}], dice: [2], plot_deck: [rousing-speech]}
  when: [{play: is-this-your-card, seat: 0}]
  then: {city: 2, defenders: 3}

- name: vanishing act
  given: {kaijus: [{left: magic-show, flipped: [left]}, {}], champions: [goliath-alpha, wet-blanket, paper-jam]}
  when: [{play: vanishing-act, seat: 0}, {answer: goliath-alpha}, {answer: wet-blanket}]
  then: {champions: [paper-jam], city: 4}

- name: broadside
  given: {kaijus: [{left: pirates}, {}]}
  when: [{play: broadside, seat: 0}]
  then: {city: 1, defenders: 1}

- name: walk the plank
  given: {kaijus: [{left: pirates}, {}]}
  when: [{play: walk-the-plank, seat: 0}, {answer: 1}]
  then: {defenders: 0, kaijus: [{}, {damage: 1, plays: 2}]}

- name: walk the plank in overdrive hits the defenders too
  given: {kaijus: [{left: pirates, dial: OOOOOO}, {}]}
  when: [{play: walk-the-plank, seat: 0}, {answer: 0}]
  then: {defenders: 2, kaijus: [{damage: 1, plays: 1}]}

- name: x marks the spot with half of the map
  given: {kaijus: [{left: pirates}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: x-marks-the-spot, seat: 0}]
  then: {city: 1}

- name: x marks the spot with both halves
  given: {kaijus: [{left: pirates}, {left: brawling}, {left: wrestling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: trash-talk, seat: 2}, {answer: false}, {play: x-marks-the-spot, seat: 0}]
  then: {city: 7}

- name: release the tentacles is four hits
  given: {kaijus: [{left: pirates, flipped: [left]}, {left: office-life}, {}]}
  when: [{play: release-the-tentacles, seat: 0}, {play: reply-all, seat: 1}]
  then: {city: 3, defenders: 9}

- name: growth ray
  given: {kaijus: [{left: mad-science}, {left: wrestling}, {}]}
  when: [{play: growth-ray, seat: 0}, {play: trash-talk, seat: 1}, {answer: true}]
  then: {city: 6, kaijus: [{damage: 1}]}

- name: growth ray in overdrive hits the city instead
  given: {kaijus: [{left: mad-science, dial: OOOOOO}, {left: wrestling}, {}]}
  when: [{play: growth-ray, seat: 0}, {play: trash-talk, seat: 1}, {answer: true}]
  then: {city: 7, kaijus: [{damage: 0}]}

- name: peer review of a plain skill
  given: {kaijus: [{left: mad-science}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: peer-review, seat: 0}]
  then: {defenders: 3}

- name: peer review of an overdrive
  given: {kaijus: [{left: mad-science}, {left: brawling, dial: OOOOOO}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: peer-review, seat: 0}]
  then: {defenders: 8}

- name: drink the beaker on a three
  given: {kaijus: [{left: mad-science}, {}], dice: [3]}
  when: [{play: drink-the-beaker, seat: 0}]
  then: {city: 4, kaijus: [{damage: 2}]}

- name: drink the beaker on a four
  given: {kaijus: [{left: mad-science}, {}], dice: [4]}
  when: [{play: drink-the-beaker, seat: 0}]
  then: {city: 4, kaijus: [{damage: 0}]}

- name: chain reaction
  given: {kaijus: [{left: mad-science, flipped: [left]}, {left: brawling}, {}]}
  when: [{play: chain-reaction, seat: 0}, {play: big-stomp, seat: 1}]
  then: {city: 4, defenders: 4}

- name: musical statues counts those who are yet to play
  given: {kaijus: [{left: birthday-party}, {left: brawling}, {}, {}, {}]}
  when: [{play: big-stomp, seat: 1}, {do: pass, seat: 2}, {play: musical-statues, seat: 0}]
  then: {city: 3}

- name: pass the parcel until a miss
  given: {kaijus: [{left: birthday-party}, {}], dice: [3, 4, 4]}
  when: [{play: pass-the-parcel, seat: 0}]
  then: {defenders: 4}

- name: pass the parcel in overdrive starts at two
  given: {kaijus: [{left: birthday-party, dial: OOOOOO}, {}], dice: [2, 2]}
  when: [{play: pass-the-parcel, seat: 0}]
  then: {defenders: 2}

- name: pinata opens on a hit of three
  given: {kaijus: [{damage: 1, left: birthday-party}, {damage: 4}]}
  when: [{play: pinata, seat: 0}, {hit: city, amount: 2}, {hit: city, amount: 3}]
  then: {city: 6, kaijus: [{damage: 1}, {damage: 2}]}

- name: pinata in overdrive opens itself
  given: {kaijus: [{damage: 1, left: birthday-party, dial: OOOOOO}, {damage: 4}]}
  when: [{play: pinata, seat: 0}]
  then: {city: 3, kaijus: [{damage: 1}, {damage: 3}]}

- name: surprise party
  given: {kaijus: [{left: birthday-party, flipped: [left]}, {damage: 6, sheet: wrecks}, {}]}
  when: [{play: surprise-party, seat: 0}]
  then: {city: 3, defenders: 4}

- name: conga line behind a friend
  given: {kaijus: [{left: disco}, {damage: 6, left: brawling, sheet: wrecks}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: conga-line, seat: 0}]
  then: {city: 3, defenders: 3}

- name: conga line alone
  given: {kaijus: [{left: disco}, {}]}
  when: [{play: conga-line, seat: 0}]
  then: {city: 0, defenders: 1}

- name: spotlight lights even locked slots
  given: {kaijus: [{left: disco}, {left: brawling, dial: LLLLLL}, {}]}
  when: [{play: spotlight, seat: 0}, {answer: 1}, {play: big-stomp, seat: 1}]
  then: {city: 1, defenders: 3, kaijus: [{}, {slots: LLLLLL}]}

- name: moonwalk
  given: {kaijus: [{damage: 2, left: disco}, {}]}
  when: [{play: moonwalk, seat: 0}, {answer: 1}]
  then: {defenders: 1, kaijus: [{damage: 1}]}

- name: dance off
  given: {kaijus: [{left: disco, flipped: [left]}, {}]}
  when: [{play: dance-off, seat: 0}, {answer: 1}]
  then: {city: 2, kaijus: [{}, {plays: 3}]}

# Effects for the next skill, and what a turn keeps count of.

- name: an effect for the next skill is spent by anyone's
  given: {kaijus: [{left: wrestling}, {left: brawling}, {left: office-life}, {}]}
  when: [{play: tag-me-in, seat: 0}, {answer: 1}, {play: delegate, seat: 2}, {answer: 0}, {play: big-stomp, seat: 1}]
  then: {city: 2, defenders: 1}

- name: a skill that spends one effect may leave another
  given: {kaijus: [{left: circus}, {left: heist}, {left: pirates}, {}]}
  when: [{play: kaiju-cannonball, seat: 0}, {play: create-a-diversion, seat: 1}, {play: broadside, seat: 2}]
  then: {city: 4, defenders: 5}

- name: a passive neither gains from an effect for the next skill nor spends it
  given: {kaijus: [{left: circus}, {left: brawling, sheet: lord-bonk}, {}]}
  when: [{play: kaiju-cannonball, seat: 0}, {do: passive, seat: 1}, {play: big-stomp, seat: 1}]
  then: {city: 2, defenders: 4}

- name: an effect for the next skill ends with the turn
  given: {kaijus: [{left: circus}, {left: brawling}]}
  when: [{play: kaiju-cannonball, seat: 0}, {end_turn: true}, {play: big-stomp, seat: 1}]
  then: {defenders: 2}

- name: a bonus and a doubling for the same skill are put in order
  given: {kaijus: [{left: circus}, {left: wrestling, sheet: the-great-honk}, {left: mad-science}, {left: pirates}]}
  when: [{play: growth-ray, seat: 2}, {do: passive, seat: 1}, {play: x-marks-the-spot, seat: 3}]
  then: {asked: 3, answers: [6, 4]}

- name: a trigger for the next skill fires for it alone
  given: {kaijus: [{left: brawling}, {left: pirates}, {left: heist}, {}], cards: {big-stomp: {effects: [{op: lasting, duration: next_skill, rules: [{rule: when, target: others, event: plays_skill, then: [{op: damage, target: city, amount: 4}]}]}]}}}
  when: [{play: big-stomp, seat: 0}, {play: broadside, seat: 1}, {play: getaway-driver, seat: 2}]
  then: {city: 5}

- name: a new turn forgets the hits
  given: {kaijus: [{left: pirates}, {left: office-life}, {left: cookery}, {}]}
  when: [{play: broadside, seat: 0}, {end_turn: true}, {play: flambe, seat: 2}, {play: x-marks-the-spot, seat: 0}, {play: reply-all, seat: 1}]
  then: {city: 3, defenders: 4}

- name: a new turn forgets the last skill
  given: {kaijus: [{left: brawling, dial: OOOOOO}, {left: orchestra}, {left: mad-science}, {}]}
  when: [{play: big-stomp, seat: 0}, {end_turn: true}, {play: echo-chamber, seat: 1}, {end_turn: true}, {play: peer-review, seat: 2}]
  then: {defenders: 5}

- name: a new turn forgets the token
  given: {kaijus: [{left: brawling}, {left: office-life}, {}], defenders: 9}
  when: [{play: big-stomp, seat: 0}, {end_turn: true}, {play: take-the-credit, seat: 1}]
  then: {city: 2}

- name: a hit that comes to nothing is not counted
  given: {kaijus: [{left: brawling}, {left: office-life}, {}], champions: [megacolossus]}
  when: [{play: big-stomp, seat: 0}, {play: reply-all, seat: 1}]
  then: {defenders: 0}
