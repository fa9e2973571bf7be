# Every kaiju sheet, then every champion's entry and passive.

- name: wrecks hits the humans harder once charged
  given: {kaijus: [{damage: 6, left: digestion, sheet: wrecks}, {}]}
  when: [{play: seismic-belch, seat: 0}, {answer: true}]
  then: {city: 2, defenders: 2}

- name: wrecks is ordinary in base form
  given: {kaijus: [{left: brawling, sheet: wrecks}, {}]}
  when: [{play: big-stomp, seat: 0}]
  then: {defenders: 1}

- name: lord bonk drums without spending a play
  given: {kaijus: [{sheet: lord-bonk}, {}]}
  when: [{do: passive, seat: 0}]
  then: {city: 2, kaijus: [{damage: 1, plays: 1}]}

- name: the sulk unleashes on transforming, and not on healing back
  given: {kaijus: [{damage: 5, sheet: the-inkredible-sulk}, {}]}
  when: [{hit: 0, amount: 1}, {answer: left, seat: 0}, {heal: 0, amount: 1}]
  then: {kaijus: [{form: base, flipped: [left]}]}

- name: the committee seconds its own overdrives only
  given: {kaijus: [{dial: OOOOOO, left: intimidation, sheet: the-committee}, {dial: OOOOOO, left: brawling}, {}]}
  when: [{play: assert-dominance, seat: 0}, {play: big-stomp, seat: 1}]
  then: {city: 2}

- name: pterror rolls one higher
  given: {kaijus: [{left: brawling, sheet: pterror}, {}], dice: [3]}
  when: [{play: comical-dropkick, seat: 0}, {answer: damage}]
  then: {defenders: 3}

- name: the codfather takes a hit to turn a friend's dial
  given: {kaijus: [{sheet: the-codfather}, {damage: 3}]}
  when: [{do: passive, seat: 0}, {answer: 2}]
  then: {kaijus: [{damage: 1}, {damage: 2}]}

- name: dreadnought rex hits everyone on entry
  given: {kaijus: [{}, {}], city: 9, champion_deck: [dreadnought-rex]}
  when: [{hit: city, amount: 1}]
  then: {kaijus: [{damage: 1}, {damage: 1}]}

- name: megacolossus picks on the healthiest and shields the defenders
  given: {kaijus: [{damage: 1}, {}], city: 9, champion_deck: [megacolossus]}
  when: [{hit: city, amount: 1}, {hit: defenders, amount: 3}]
  then: {defenders: 2, kaijus: [{damage: 2}, {damage: 2}]}

- name: nurse ratchet stops healing
  given: {kaijus: [{}, {}], city: 9, champion_deck: [nurse-ratchet]}
  when: [{hit: city, amount: 1}, {answer: 1}, {heal: 1, amount: 2}]
  then: {kaijus: [{damage: 0}, {damage: 2}]}

- name: the rebuilder mends the city after each human turn
  given: {kaijus: [{}, {}], city: 9, champion_deck: [the-rebuilder]}
  when: [{hit: city, amount: 6}, {answer: 0}, {end_turn: true}]
  then: {city: 3, kaijus: [{damage: 2}]}

- name: the hall monitor punishes overdrives
  given: {kaijus: [{dial: OOOOOO, left: brawling}, {}], city: 9, champion_deck: [hall-monitor-9000]}
  when: [{hit: city, amount: 1}, {answer: 1}, {play: big-stomp, seat: 0}]
  then: {kaijus: [{damage: 1}, {damage: 2}]}

- name: porcupine prime pricks everyone, then big hitters
  given:
    kaijus: [{left: bureaucracy}, {damage: 6, left: brawling}, {}]
    city: 9
    champion_deck: [porcupine-prime]
  when: [{hit: city, amount: 1}, {play: creative-accounting, seat: 0}, {play: big-stomp, seat: 1}]
  then: {kaijus: [{damage: 2}, {damage: 7}, {damage: 1}]}

- name: captain plot armour answers later tokens with a device
  given: {kaijus: [{}, {}], defenders: 5, tokens: 1, champions: [captain-plot-armour], plot_deck: [reinforcements]}
  when: [{hit: city, amount: 10}]
  then: {defenders: 3}

- name: jinx-o-matic spoils the kaijus' rolls but not the humans'
  given:
    kaijus: [{class: 2, left: brawling}, {threat: 5}]
    city: 9
    champion_deck: [jinx-o-matic]
    city_acts: {0: [roll1]}
    dice: [2, 5, 5]
  when: [{hit: city, amount: 1}, {play: comical-dropkick, seat: 0}, {end_turn: true}]
  then: {defenders: 0, kaijus: [{damage: 3}, {damage: 1}]}

- name: the equaliser
  given: {kaijus: [{damage: 4}, {}], city: 9, champion_deck: [the-equaliser]}
  when: [{hit: city, amount: 1}, {end_turn: true}]
  then: {kaijus: [{damage: 5}, {damage: 1}]}

- name: wheel clamp locks the top slots
  given: {kaijus: [{}, {}], city: 9, champion_deck: [wheel-clamp]}
  when: [{hit: city, amount: 1}, {answer: 0}]
  then: {kaijus: [{damage: 2, slots: LAALAA}, {slots: LAALAA}]}

- name: sore loser heals the defenders when a kaiju transforms
  given: {kaijus: [{damage: 6}, {damage: 5}], city: 9, defenders: 5, champion_deck: [sore-loser]}
  when: [{hit: city, amount: 1}, {hit: 1, amount: 1}]
  then: {defenders: 2, kaijus: [{damage: 7}, {damage: 6}]}
