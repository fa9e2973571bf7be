# Each city's rule, then its boss. Two kaijus need 4 tokens, and the second brings a boss with 4 health.

- name: snoozeby-on-sea crumbles
  given: {kaijus: [{left: pirates}, {}], location: snoozeby-on-sea}
  when: [{play: broadside, seat: 0}]
  then: {city: 2, defenders: 1}

- name: the-lifeguard
  given: {kaijus: [{}, {}], location: snoozeby-on-sea, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}, {hit: defenders, amount: 5}]
  then: {boss_health: 3, kaijus: [{damage: 1}, {damage: 1}]}

- name: gridlock-junction pays for damage in the kaijus' turn only
  given: {kaijus: [{}, {}], location: gridlock-junction, city_acts: {0: [all1]}}
  when: [{hit: 0, amount: 3}, {end_turn: true}]
  then: {defenders: 2, kaijus: [{damage: 4}, {damage: 1}]}

- name: traffic-warden-omega is hurt even by its own entry
  given: {kaijus: [{}, {}], location: gridlock-junction, tokens: 1, city: 9, city_acts: {2: [all1]}}
  when: [{hit: city, amount: 1}, {answer: 1}, {hit: city, amount: 3}, {end_turn: true}]
  then: {boss_health: 3, city: 2, defenders: 2, kaijus: [{damage: 1}, {damage: 2}]}

- name: bad-soaken pays for healing that heals
  given: {kaijus: [{damage: 2}, {}], location: bad-soaken}
  when: [{heal: 0, amount: 2}, {heal: 1, amount: 2}]
  then: {city: 3}

- name: matron
  given: {kaijus: [{damage: 1}, {damage: 2}], location: bad-soaken, tokens: 1, city: 9, defenders: 4}
  when: [{hit: city, amount: 1}, {heal: 1, amount: 1}, {end_turn: true}]
  then: {boss_health: 2, city: 3, defenders: 3, kaijus: [{damage: 3}, {damage: 1}]}

- name: fortuna-falls pays for a three and not for a two
  given: {kaijus: [{left: heist}, {left: magic-show}, {}], location: fortuna-falls, dice: [3, 2]}
  when: [{play: crack-the-safe, seat: 0}, {play: is-this-your-card, seat: 1}]
  then: {city: 5}

- name: the humans' own rolls win nothing in fortuna-falls
  given: {kaijus: [{}, {}], location: fortuna-falls, city_acts: {0: [roll1]}, dice: [6]}
  when: [{end_turn: true}]
  then: {city: 0}

- name: the-house
  given: {kaijus: [{left: heist}, {class: 2}], location: fortuna-falls, tokens: 1, city: 9, plot_deck: [dog], dice: [2, 3, 4, 5]}
  when: [{hit: city, amount: 1}, {play: crack-the-safe, seat: 0}, {end_turn: true}, {end_turn: true}]
  then: {boss_health: 2, city: 2, kaijus: [{damage: 0}, {damage: 3}]}

- name: fort-grudge shrugs off a small hit
  given: {kaijus: [{left: wrestling}, {}], location: fort-grudge}
  when: [{play: trash-talk, seat: 0}, {answer: true}]
  then: {city: 2}

- name: fort-grudge cracks under a big one
  given: {kaijus: [{left: mad-science}, {}], location: fort-grudge, dice: [4]}
  when: [{play: drink-the-beaker, seat: 0}]
  then: {city: 6}

- name: baron-von-bastion
  given: {kaijus: [{left: mad-science}, {left: wrestling}, {}], location: fort-grudge, tokens: 3, city: 9, dice: [4]}
  when: [{hit: city, amount: 1}, {answer: 2}, {play: drink-the-beaker, seat: 0}, {play: trash-talk, seat: 1}, {answer: true}]
  then: {boss_health: 3, city: 8, kaijus: [{damage: 0}, {damage: 0}, {damage: 2}]}

- name: new-sprockets
  given: {kaijus: [{left: intimidation}, {}], location: new-sprockets, champions: [paper-jam]}
  when: [{play: assert-dominance, seat: 0}, {answer: paper-jam}]
  then: {city: 4}

- name: mother-board
  given: {kaijus: [{left: intimidation}, {}], location: new-sprockets, tokens: 1, city: 9, champion_deck: [wet-blanket, dreadnought-rex], dice: [3, 4]}
  when: [{hit: city, amount: 1}, {play: assert-dominance, seat: 0}, {answer: wet-blanket}, {end_turn: true}, {end_turn: true}]
  then: {boss_health: 2, champions: [dreadnought-rex], tokens: 2, kaijus: [{damage: 2}, {damage: 2}]}

- name: voltenburg
  given: {kaijus: [{left: brawling, dial: OOOOOO}, {left: pirates}, {}], location: voltenburg}
  when: [{play: big-stomp, seat: 0}, {play: broadside, seat: 1}]
  then: {defenders: 7}

- name: surge-protector
  given: {kaijus: [{left: gardening, dial: OOOOOO}, {damage: 6}], location: voltenburg, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}, {play: hard-pruning, seat: 0}]
  then: {boss_health: 3, kaijus: [{damage: 2}, {damage: 6, flipped: []}]}

- name: grand-pompington blunts the first skill of every turn
  given: {kaijus: [{left: mad-science}, {left: pirates}, {}], location: grand-pompington, dice: [4, 4]}
  when: [{play: drink-the-beaker, seat: 0}, {play: broadside, seat: 1}, {end_turn: true}, {play: drink-the-beaker, seat: 0}]
  then: {city: 3, defenders: 1}

- name: grand-pompington does not blunt a passive
  given: {kaijus: [{sheet: lord-bonk}, {}], location: grand-pompington}
  when: [{do: passive, seat: 0}]
  then: {city: 2}

- name: the-prime-machinister
  given: {kaijus: [{left: brawling}, {left: heist}, {left: office-life}, {}], location: grand-pompington, tokens: 4, city: 9}
  when: [{hit: city, amount: 1}, {answer: 3}, {play: big-stomp, seat: 0}, {play: getaway-driver, seat: 1}, {answer: 0}, {play: delegate, seat: 2}, {answer: 0}]
  then: {boss_health: 4, kaijus: [{damage: 0}, {damage: 0}, {damage: 0}, {damage: 2}]}

# What holds for every boss.

- name: an earlier token brings a champion
  given: {kaijus: [{}, {}], location: voltenburg, city: 9, champion_deck: [wet-blanket]}
  when: [{hit: city, amount: 1}]
  then: {boss_health: null, champions: [wet-blanket]}

- name: a boss comes instead of a champion, when a third of the tokens are left
  given: {kaijus: [{}, {}, {}], location: voltenburg, tokens_needed: 9, tokens: 5, city: 9, champion_deck: [wet-blanket]}
  when: [{hit: city, amount: 1}]
  then: {boss_health: 5, champions: []}

- name: a boss waits while more than a third are left
  given: {kaijus: [{}, {}, {}], location: voltenburg, tokens_needed: 9, tokens: 4, city: 9}
  when: [{hit: city, amount: 1}]
  then: {boss_health: null}

- name: a game of one token has no boss
  given: {kaijus: [{}, {}], location: voltenburg, tokens_needed: 1, city: 9}
  when: [{hit: city, amount: 1}]
  then: {status: won, boss_health: null}

- name: a boss lets through all tokens but the last
  given: {kaijus: [{}, {}], location: voltenburg, boss_health: 4, tokens: 2, city: 9, champion_deck: [wet-blanket]}
  when: [{hit: city, amount: 1}]
  then: {tokens: 3, boss_health: 4, champions: [wet-blanket]}

- name: a boss saves the last token, at the cost of 2 health
  given: {kaijus: [{}, {}], location: voltenburg, boss_health: 3, tokens: 3, city: 9, champion_deck: [wet-blanket]}
  when: [{hit: city, amount: 3}]
  then: {status: playing, tokens: 3, city: 2, boss_health: 1, champions: []}

- name: a team that ignores the weakness still wears a boss down
  given: {kaijus: [{}, {}], location: voltenburg, boss_health: 1, tokens: 3, city: 9}
  when: [{hit: city, amount: 11}]
  then: {status: won, boss_health: 0}

- name: a beaten boss loses its passive and does not come back
  given: {kaijus: [{}, {}], location: gridlock-junction, boss_health: 1, tokens: 2, city: 8}
  when: [{hit: 0, amount: 1}, {hit: city, amount: 3}]
  then: {tokens: 3, city: 1, boss_health: 0, logged: boss_beaten}

- name: nothing destroys a boss
  given: {kaijus: [{left: magic-show, flipped: [left]}, {}], location: bad-soaken, boss_health: 4, tokens: 2}
  when: [{play: vanishing-act, seat: 0}]
  then: {boss_health: 4, logged: fizzled}

- name: a weakness goes first unasked, so that the city's rule can win
  given: {kaijus: [{damage: 1}, {}], location: bad-soaken, boss_health: 2, tokens: 3, city: 9}
  when: [{heal: 0, amount: 1}]
  then: {status: won}

- name: a boss does not hit on entry if champions don't
  given: {kaijus: [{}, {}], location: voltenburg, tokens: 1, city: 9, entry_damage: false}
  when: [{hit: city, amount: 1}]
  then: {boss_health: 4, kaijus: [{damage: 0}, {damage: 0}]}

- name: a city's rule does not feed itself through the champion that it brings
  given: {kaijus: [{}, {}], location: gridlock-junction, defenders: 8, champion_deck: [wet-blanket]}
  when: [{hit: 0, amount: 1}]
  then: {tokens: 1, defenders: 0, kaijus: [{damage: 2}, {damage: 1}]}

- name: two triggers do not feed each other
  given: {kaijus: [{damage: 9, left: birthday-party}, {}], location: bad-soaken}
  when: [{play: pinata, seat: 0}, {hit: city, amount: 3}]
  then: {city: 7, kaijus: [{damage: 7}, {damage: 0}]}
