# Both sides of the second box's plot cards.

- name: the untested prototype brings a champion and no token
  given: {kaijus: [{}, {}], plot_deck: [prototype], champion_deck: [wet-blanket]}
  when: [{draw: device}]
  then: {champions: [wet-blanket], tokens: 0, defenders: 2, kaijus: [{damage: 1}, {damage: 1}]}

- name: the untested prototype with no champion left
  given: {kaijus: [{}, {}], plot_deck: [prototype]}
  when: [{draw: device}]
  then: {champions: [], defenders: 2, logged: no_champion_left}

- name: untested for a reason, with a champion
  given: {kaijus: [{}, {}], plot_deck: [prototype], champions: [wet-blanket]}
  when: [{draw: hole}]
  then: {champions: [], defenders: 1}

- name: untested for a reason, with none
  given: {kaijus: [{}, {}], plot_deck: [prototype]}
  when: [{draw: hole}]
  then: {defenders: 3}

- name: a rousing speech
  given: {kaijus: [{damage: 1}, {damage: 2}], plot_deck: [rousing-speech], defenders: 3}
  when: [{draw: device}]
  then: {defenders: 2, kaijus: [{damage: 2}, {damage: 2}]}

- name: the microphone was off
  given: {kaijus: [{}, {}], plot_deck: [rousing-speech]}
  when: [{draw: hole}]
  then: {defenders: 3}

- name: a teenager with a laptop
  given: {kaijus: [{left: heist}, {}], plot_deck: [hacker], dice: [6]}
  when: [{draw: device}, {end_turn: true}, {play: crack-the-safe, seat: 0}]
  then: {city: 1}

- name: bedtime for the teenager
  given: {kaijus: [{left: heist}, {}], plot_deck: [hacker], dice: [3]}
  when: [{draw: hole}, {end_turn: true}, {play: crack-the-safe, seat: 0}]
  then: {city: 8}

- name: the dog survives
  given: {kaijus: [{}, {}], plot_deck: [dog], city: 5}
  when: [{draw: device}]
  then: {city: 3}

- name: the dog wants to play
  given: {kaijus: [{damage: 4}, {damage: 4}], plot_deck: [dog]}
  when: [{draw: hole}, {answer: 1}]
  then: {kaijus: [{damage: 4}, {damage: 1}]}

- name: the mayor finally listens
  given: {kaijus: [{}, {}], plot_deck: [mayor]}
  when: [{draw: device}, {end_turn: true}, {hit: defenders, amount: 3}, {end_turn: true}, {hit: defenders, amount: 3}]
  then: {defenders: 5}

- name: the beaches stay open
  given: {kaijus: [{}, {}], plot_deck: [mayor]}
  when: [{draw: hole}]
  then: {city: 3}

- name: your one weakness
  given: {kaijus: [{}, {}], plot_deck: [weakness]}
  when: [{draw: device}, {answer: 1}]
  then: {kaijus: [{damage: 0}, {damage: 2}]}

- name: that is not your weakness
  given: {kaijus: [{}, {damage: 3}], plot_deck: [weakness]}
  when: [{draw: hole}, {answer: 1}]
  then: {city: 2, kaijus: [{damage: 0}, {damage: 2}]}

- name: a big red countdown
  given: {kaijus: [{}, {}], plot_deck: [countdown]}
  when: [{draw: device}, {end_turn: true}, {end_turn: true}]
  then: {kaijus: [{damage: 1}, {damage: 1}]}

- name: they cut the wrong wire
  given: {kaijus: [{}, {}], plot_deck: [countdown]}
  when: [{draw: hole}, {end_turn: true}, {end_turn: true}]
  then: {city: 2, defenders: 2}

- name: live from the scene waits for the kaijus' turn
  given: {kaijus: [{left: wrestling}, {left: pirates}, {}], plot_deck: [reporter], city_acts: {0: [plot]}}
  when: [{end_turn: true}, {play: trash-talk, seat: 0}, {answer: true}, {play: broadside, seat: 1}]
  then: {city: 2, defenders: 1}

- name: is this thing on
  given: {kaijus: [{left: brawling}, {left: pirates}, {}], plot_deck: [reporter]}
  when: [{draw: hole}, {play: big-stomp, seat: 0}, {play: broadside, seat: 1}]
  then: {city: 1, defenders: 5}

- name: a hole that a skill draws is for the skill after it
  given: {kaijus: [{left: magic-show}, {left: brawling}, {}], plot_deck: [reporter], dice: [3]}
  when: [{play: is-this-your-card, seat: 0}, {play: big-stomp, seat: 1}]
  then: {defenders: 4}

- name: the bridge is out
  given: {kaijus: [{}, {}], plot_deck: [bridge]}
  when: [{draw: device}, {answer: 1}]
  then: {kaijus: [{stunned: false}, {stunned: true}]}

- name: a handy shortcut
  given: {kaijus: [{}, {}], plot_deck: [bridge]}
  when: [{draw: hole}, {answer: 1}]
  then: {kaijus: [{plays: 1}, {plays: 2}]}

- name: an ancient prophecy
  given: {kaijus: [{class: 3}, {threat: 3}, {}], plot_deck: [prophecy], dice: [3]}
  when: [{draw: device}]
  then: {kaijus: [{damage: 2}, {damage: 2}, {damage: 0}]}

- name: lost in translation
  given: {kaijus: [{damage: 3, class: 3}, {damage: 3}], plot_deck: [prophecy], dice: [3]}
  when: [{draw: hole}]
  then: {city: 1, kaijus: [{damage: 1}, {damage: 3}]}

- name: the general has a hunch
  given: {kaijus: [{damage: 1}, {damage: 2}], plot_deck: [general]}
  when: [{draw: device}]
  then: {kaijus: [{damage: 1}, {damage: 4}]}

- name: it was indigestion
  given: {kaijus: [{damage: 1}, {damage: 3}], plot_deck: [general]}
  when: [{draw: hole}]
  then: {defenders: 2, kaijus: [{damage: 1}, {damage: 2}]}

- name: an unnecessary romance
  given: {kaijus: [{}, {}], plot_deck: [romance], city: 3, defenders: 5}
  when: [{draw: device}]
  then: {city: 2, defenders: 4}

- name: they stop to kiss
  given: {kaijus: [{}, {}], plot_deck: [romance]}
  when: [{draw: hole}, {end_turn: true}, {hit: defenders, amount: 1}, {end_turn: true}, {hit: defenders, amount: 1}]
  then: {defenders: 3}

- name: a bigger budget
  given: {kaijus: [{damage: 5}, {damage: 6}, {damage: 12}], plot_deck: [bigger-budget]}
  when: [{draw: device}]
  then: {kaijus: [{damage: 5}, {damage: 7}, {damage: 13}]}

- name: the budget runs out until the next turn
  given: {kaijus: [{}, {}], plot_deck: [bigger-budget], city_acts: {0: [all1]}}
  when: [{draw: hole}, {hit: 0, amount: 3}, {end_turn: true}, {hit: 1, amount: 1}]
  then: {kaijus: [{damage: 2}, {damage: 1}]}

- name: everything in slow motion
  given: {kaijus: [{damage: 2, left: wrestling}, {left: pirates}, {}], plot_deck: [slow-motion]}
  when: [{draw: device}, {end_turn: true}, {play: trash-talk, seat: 0}, {answer: true}, {play: broadside, seat: 1}]
  then: {city: 3}

- name: sped-up footage
  given: {kaijus: [{dial: LLLLLL}, {}], plot_deck: [slow-motion]}
  when: [{draw: hole}, {end_turn: true}]
  then: {defenders: 1, kaijus: [{slots: AAAAAA}]}

- name: a celebrity cameo
  given: {kaijus: [{}, {left: brawling}], plot_deck: [cameo], skill_deck: [disco]}
  when: [{draw: device}, {answer: 1}, {answer: left}]
  then: {kaijus: [{}, {damage: 1, left: disco}]}

- name: nobody knows who that was
  given: {kaijus: [{}, {}], plot_deck: [cameo]}
  when: [{draw: hole}, {answer: 1}, {answer: right}]
  then: {kaijus: [{}, {flipped: [right]}]}

- name: a giant lullaby
  given: {kaijus: [{damage: 1, left: gardening}, {}], plot_deck: [lullaby]}
  when: [{draw: device}, {end_turn: true}, {play: hard-pruning, seat: 0}]
  then: {kaijus: [{damage: 1}, {damage: 2, flipped: []}]}

- name: sung out of tune
  given: {kaijus: [{damage: 2, left: pirates}, {left: brawling}, {damage: 1}], plot_deck: [lullaby]}
  when: [{draw: hole}, {end_turn: true}, {play: broadside, seat: 0}, {play: big-stomp, seat: 1}]
  then: {city: 1, defenders: 4}

- name: an orderly evacuation
  given: {kaijus: [{}, {}], plot_deck: [evacuation]}
  when: [{draw: device}, {end_turn: true}, {hit: city, amount: 3}]
  then: {city: 2}

- name: everyone went back for the cat
  given: {kaijus: [{}, {}], plot_deck: [evacuation], champions: [paper-jam, hold-music]}
  when: [{draw: hole}]
  then: {city: 3}

- name: you can see the zip
  given: {kaijus: [{}, {}], plot_deck: [zip]}
  when: [{draw: device}, {answer: 1}]
  then: {kaijus: [{damage: 0}, {damage: 1}], logged: sheet_swapped}

- name: the buildings are cardboard
  given: {kaijus: [{}, {}], plot_deck: [zip], dice: [5]}
  when: [{draw: hole}]
  then: {city: 5}

- name: a scene after the credits
  given: {kaijus: [{damage: 3}, {}], plot_deck: [credits], city: 3}
  when: [{draw: device}, {end_turn: true}, {heal: 0, amount: 1}]
  then: {city: 2, kaijus: [{damage: 3}]}

- name: it was all a dream
  given: {kaijus: [{damage: 5}, {damage: 7}], plot_deck: [credits]}
  when: [{draw: hole}]
  then: {defenders: 1, kaijus: [{damage: 5}, {damage: 6}]}

- name: the fourth twist
  given: {kaijus: [{}, {}], plot_deck: [twist-4, mayor]}
  when: [{draw: device}]
  then: {city: 3, plot_bottom: [twist-4, mayor]}
