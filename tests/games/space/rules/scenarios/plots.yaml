# Both sides of every plot card.

- name: montage device, the city is rebuilt
  given: {kaijus: [{}, {}], city: 5, plot_deck: [montage]}
  when: [{draw: device}]
  then: {city: 2}

- name: montage hole, locked skills open and rolls improve
  given: {kaijus: [{dial: LLLLLL, left: brawling}, {}], dice: [2], plot_deck: [montage]}
  when: [{draw: hole}, {play: comical-dropkick, seat: 0}, {answer: damage}]
  then: {defenders: 3}

- name: scientist device, the healthiest kaiju has a weak spot
  given: {kaijus: [{damage: 1}, {}], plot_deck: [scientist]}
  when: [{draw: device}, {hit: 0, amount: 1}, {hit: 1, amount: 1}]
  then: {kaijus: [{damage: 2}, {damage: 2}]}

- name: scientist hole, the defenders take the roll
  given: {kaijus: [{}, {}], dice: [5], plot_deck: [scientist]}
  when: [{draw: hole}]
  then: {defenders: 5}

- name: child device, the softest kaiju is stunned
  given: {kaijus: [{}, {}], plot_deck: [child]}
  when: [{draw: device}, {answer: 1}]
  then: {kaijus: [{stunned: false}, {stunned: true}]}

- name: child hole, a play and some healing
  given: {kaijus: [{}, {damage: 3}], plot_deck: [child]}
  when: [{draw: hole}, {answer: 1}]
  then: {kaijus: [{}, {damage: 1, plays: 2}]}

- name: speech device, the defenders toughen until next turn ends
  given: {kaijus: [{}, {}], plot_deck: [speech]}
  when: [{draw: device}, {end_turn: true}, {hit: defenders, amount: 3}, {end_turn: true}, {hit: defenders, amount: 3}]
  then: {defenders: 5}

- name: speech hole, the defenders lose heart
  given: {kaijus: [{}, {}], plot_deck: [speech]}
  when: [{draw: hole}, {hit: defenders, amount: 1}]
  then: {defenders: 2}

- name: budget device, everyone is hit
  given: {kaijus: [{}, {}], plot_deck: [budget]}
  when: [{draw: device}]
  then: {kaijus: [{damage: 1}, {damage: 1}]}

- name: budget hole, the city folds
  given: {kaijus: [{}, {}], plot_deck: [budget]}
  when: [{draw: hole}]
  then: {city: 4}

- name: ultimatum device, the team may give ground
  given: {kaijus: [{}, {}], city: 3, defenders: 3, plot_deck: [ultimatum]}
  when: [{draw: device}, {answer: retreat, seat: 1}]
  then: {city: 1, defenders: 1}

- name: ultimatum hole, the team may rest
  given: {kaijus: [{damage: 4}, {damage: 2}], plot_deck: [ultimatum]}
  when: [{draw: hole}, {answer: rest}]
  then: {kaijus: [{damage: 1}, {damage: 2}]}

- name: warranty device, a champion gets a free swing
  given: {kaijus: [{damage: 1}, {}], tokens: 1, champions: [goliath-alpha], plot_deck: [warranty]}
  when: [{draw: device}]
  then: {kaijus: [{damage: 1}, {damage: 2}]}

- name: warranty hole, a champion falls apart
  given: {kaijus: [{}, {}], tokens: 1, champions: [goliath-alpha], plot_deck: [warranty]}
  when: [{draw: hole}]
  then: {champions: [], defenders: 0}

- name: adverts device, the top slots lock next turn
  given: {kaijus: [{}, {}], plot_deck: [adverts]}
  when: [{draw: device}, {end_turn: true}]
  then: {kaijus: [{slots: LAALAA}]}

- name: adverts hole, the humans' turn is skipped over
  given: {kaijus: [{}, {}], plot_deck: [adverts]}
  when: [{draw: hole}, {end_turn: true}]
  then: {round: 1, extra_turn: true}

- name: hero device, the team picks who is hit
  given: {kaijus: [{}, {}], plot_deck: [hero]}
  when: [{draw: device}, {answer: 0, seat: 1}]
  then: {kaijus: [{damage: 2}, {damage: 0}]}

- name: hero hole, champions add to the damage
  given: {kaijus: [{}, {}], tokens: 1, champions: [goliath-alpha], plot_deck: [hero]}
  when: [{draw: hole}]
  then: {defenders: 3}

- name: bait device, the hungriest is trapped
  given: {kaijus: [{}, {}], plot_deck: [bait]}
  when: [{draw: device}, {answer: 1}]
  then: {kaijus: [{damage: 0}, {damage: 2}]}

- name: bait hole, the most damaged eats
  given: {kaijus: [{damage: 5}, {damage: 4}], plot_deck: [bait]}
  when: [{draw: hole}]
  then: {kaijus: [{damage: 1}, {damage: 4}]}

- name: dome device, hits on the city shrink
  given: {kaijus: [{}, {}], plot_deck: [dome]}
  when: [{draw: device}, {hit: city, amount: 3}]
  then: {city: 1}

- name: dome hole, hits on the city grow
  given: {kaijus: [{}, {}], plot_deck: [dome]}
  when: [{draw: hole}, {hit: city, amount: 3}]
  then: {city: 4}

- name: amnesia device, the most damaged forgets a stack
  given: {kaijus: [{}, {damage: 1, left: drama}], skill_deck: [hacking], plot_deck: [amnesia]}
  when: [{draw: device}, {answer: left, seat: 1}]
  then: {kaijus: [{}, {left: hacking}], skill_bottom: [drama]}

- name: amnesia hole, the most damaged unleashes
  given: {kaijus: [{}, {damage: 1}], plot_deck: [amnesia]}
  when: [{draw: hole}, {answer: right, seat: 1}]
  then: {kaijus: [{flipped: []}, {flipped: [right]}]}

- name: button device, a missile finds its class
  given: {kaijus: [{class: 3}, {}], dice: [3], plot_deck: [button]}
  when: [{draw: device}]
  then: {city: 0, kaijus: [{damage: 3}, {damage: 0}]}

- name: button hole, both are hit on a four
  given: {kaijus: [{}, {}], dice: [4], plot_deck: [button]}
  when: [{draw: hole}]
  then: {city: 3, defenders: 3}

- name: sequel device, the humans regroup
  given: {kaijus: [{}, {damage: 6}], city: 2, defenders: 2, plot_deck: [sequel]}
  when: [{draw: device}]
  then: {city: 1, defenders: 1, kaijus: [{damage: 1}, {damage: 6}]}

- name: sequel hole, a dial goes anywhere in its form
  given: {kaijus: [{}, {damage: 11}], plot_deck: [sequel]}
  when: [{draw: hole}, {answer: 1}, {answer: 0}]
  then: {kaijus: [{}, {damage: 6}]}

- name: secret-weapon hole, everyone heals
  given: {kaijus: [{damage: 6}, {}], plot_deck: [secret-weapon]}
  when: [{draw: hole}]
  then: {kaijus: [{damage: 5}, {damage: 0}]}

- name: jamming device, an overdrive is only available, and keeps its stack
  given: {kaijus: [{dial: OOOOOO, left: brawling}, {}], plot_deck: [jamming]}
  when: [{draw: device}, {play: big-stomp, seat: 0}]
  then: {defenders: 1, kaijus: [{left: brawling}]}
