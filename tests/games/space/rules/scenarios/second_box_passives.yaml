# The second box's sheets, then each champion's entry and passive.

- name: crabitha goes last
  given: {kaijus: [{left: brawling, sheet: crabitha}, {left: pirates}]}
  when: [{play: broadside, seat: 1}, {play: big-stomp, seat: 0}]
  then: {defenders: 3}

- name: crabitha goes too soon
  given: {kaijus: [{left: brawling, sheet: crabitha}, {}]}
  when: [{play: big-stomp, seat: 0}]
  then: {defenders: 1}

- name: mothilda on four
  given: {kaijus: [{left: mad-science, sheet: mothilda}, {}], dice: [4]}
  when: [{play: drink-the-beaker, seat: 0}]
  then: {city: 4, defenders: 2}

- name: mothilda on three
  given: {kaijus: [{left: wrestling, sheet: mothilda}, {}]}
  when: [{play: trash-talk, seat: 0}, {answer: true}]
  then: {city: 3, defenders: 0}

- name: blobert counts his own healing
  given: {kaijus: [{damage: 2, sheet: blobert}, {damage: 2}]}
  when: [{heal: 0, amount: 2}, {heal: 1, amount: 1}, {heal: 0, amount: 1}]
  then: {city: 2}

- name: betty the yeti
  given: {kaijus: [{sheet: betty-the-yeti}, {damage: 2}]}
  when: [{do: passive, seat: 0}, {refused: passive, seat: 0}]
  then: {city: 1, kaijus: [{damage: 1}, {damage: 1}]}

- name: escargantua counts her own hits
  given: {kaijus: [{left: pirates, sheet: escargantua}, {}]}
  when: [{play: broadside, seat: 0}]
  then: {city: 2, defenders: 1}

- name: escargantua with one side hit
  given: {kaijus: [{left: brawling, sheet: escargantua}, {}]}
  when: [{play: big-stomp, seat: 0}]
  then: {city: 0}

- name: the great honk helps a friend
  given: {kaijus: [{sheet: the-great-honk}, {left: brawling}]}
  when: [{do: passive, seat: 0}, {play: big-stomp, seat: 1}]
  then: {defenders: 3, kaijus: [{damage: 1, plays: 1}]}

- name: the great honk does not help himself
  given: {kaijus: [{left: brawling, sheet: the-great-honk}, {left: pirates}, {}]}
  when: [{do: passive, seat: 0}, {play: big-stomp, seat: 0}, {play: broadside, seat: 1}]
  then: {city: 1, defenders: 2}

- name: toastmaster general
  given: {kaijus: [{left: heist}, {left: mad-science}, {}], defenders: 9, champion_deck: [toastmaster-general], dice: [5, 4]}
  when: [{hit: defenders, amount: 1}, {answer: 2}, {play: crack-the-safe, seat: 0}, {play: drink-the-beaker, seat: 1}]
  then: {kaijus: [{damage: 1}, {damage: 0}, {damage: 2}]}

- name: vac-u-lator tidies up after every token but its own
  given: {kaijus: [{}, {}], city: 9, defenders: 5, champion_deck: [vac-u-lator]}
  when: [{hit: city, amount: 4}, {hit: defenders, amount: 5}]
  then: {city: 2, defenders: 0, tokens: 2, kaijus: [{damage: 1}, {damage: 1}]}

- name: cold shoulder chills the first skill of later turns
  given: {kaijus: [{left: wrestling}, {left: pirates}, {}], defenders: 9, champion_deck: [cold-shoulder]}
  when: [{hit: defenders, amount: 1}, {answer: 2}, {play: trash-talk, seat: 0}, {answer: true}, {end_turn: true}, {play: trash-talk, seat: 0}, {answer: true}, {play: broadside, seat: 1}]
  then: {city: 6, defenders: 1, kaijus: [{damage: 0}, {damage: 0}, {damage: 2}]}

- name: paper jam
  given: {kaijus: [{dial: OOOOOO}, {}], city: 9, champion_deck: [paper-jam]}
  when: [{hit: city, amount: 1}, {answer: 1}]
  then: {kaijus: [{slots: AAAAAA}, {damage: 2}]}

- name: the groundskeeper
  given: {kaijus: [{}, {damage: 6}], city: 9, champion_deck: [the-groundskeeper]}
  when: [{hit: city, amount: 1}, {hit: city, amount: 3}]
  then: {city: 2, kaijus: [{damage: 2}, {damage: 6}]}

- name: rude awakening
  given: {kaijus: [{}, {}], city: 9, defenders: 5, champion_deck: [rude-awakening]}
  when: [{hit: city, amount: 1}, {answer: 1}, {heal: 1, amount: 1}]
  then: {defenders: 3, kaijus: [{damage: 0}, {damage: 1}]}

- name: wet blanket
  given: {kaijus: [{left: wrestling}, {damage: 6, left: pirates}, {}], city: 9, champion_deck: [wet-blanket]}
  when: [{hit: city, amount: 1}, {play: trash-talk, seat: 0}, {answer: true}, {play: broadside, seat: 1}]
  then: {city: 3, defenders: 1, kaijus: [{damage: 1}, {damage: 7}, {damage: 1}]}

- name: hold music
  given: {kaijus: [{}, {}], city: 9, defenders: 5, champion_deck: [hold-music]}
  when: [{hit: city, amount: 1}, {answer: 1}, {end_turn: true}]
  then: {defenders: 4, kaijus: [{damage: 0}, {damage: 2}]}

- name: exact change
  given: {kaijus: [{left: heist, class: 2}, {left: mad-science}, {}], city: 9, champion_deck: [exact-change], dice: [2, 5, 4]}
  when: [{hit: city, amount: 1}, {play: crack-the-safe, seat: 0}, {play: drink-the-beaker, seat: 1}]
  then: {city: 8, kaijus: [{damage: 3}, {damage: 0}, {damage: 0}]}

- name: speed camera
  given: {kaijus: [{left: brawling, dial: OOOOOO}, {left: pirates}, {}], city: 4, defenders: 9, champion_deck: [speed-camera]}
  when: [{hit: defenders, amount: 1}, {answer: 2}, {play: big-stomp, seat: 0}, {play: broadside, seat: 1}]
  then: {city: 3, kaijus: [{damage: 0}, {damage: 0}, {damage: 2}]}

- name: the repo bot
  given: {kaijus: [{damage: 1, left: brawling}, {damage: 5}], city: 9, champion_deck: [the-repo-bot], skill_deck: [disco]}
  when: [{hit: city, amount: 1}, {answer: left}, {hit: 1, amount: 1}]
  then: {kaijus: [{damage: 2, left: disco}, {damage: 7}]}

- name: the referee minds only the kaijus' turn
  given: {kaijus: [{}, {}], city: 9, defenders: 5, champion_deck: [the-referee], city_acts: {0: [all1]}}
  when: [{hit: city, amount: 1}, {answer: 1}, {end_turn: true}]
  then: {defenders: 4, kaijus: [{damage: 1}, {damage: 3}]}
