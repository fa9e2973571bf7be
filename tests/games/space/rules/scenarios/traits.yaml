# Mutations.

- name: second stomach
  given: {kaijus: [{damage: 1, left: intimidation}, {damage: 3}], traits: [second-stomach], champions: [paper-jam]}
  when: [{play: assert-dominance, seat: 0}, {answer: paper-jam}]
  then: {kaijus: [{damage: 1}, {damage: 2}]}

- name: growth spurt
  given: {kaijus: [{damage: 5}, {}], traits: [growth-spurt]}
  when: [{hit: 0, amount: 1}, {hit: 0, amount: 1}]
  then: {defenders: 1}

- name: lucky tail
  given: {kaijus: [{left: heist}, {}], traits: [lucky-tail], dice: [3]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 6}

- name: born ready
  given: {kaijus: [{}, {}], traits: [born-ready]}
  when: [{answer: 1}, {answer: left}]
  then: {kaijus: [{flipped: []}, {flipped: [left]}]}

- name: thick skull
  given: {kaijus: [{damage: 17}, {}], traits: [thick-skull]}
  when: [{hit: 0, amount: 1}]
  then: {kaijus: [{meltdowns: 1, stunned: false}, {damage: 2}]}

- name: static cling needs both sides hit
  given: {kaijus: [{left: brawling, dial: OOOOOO}, {left: pirates, dial: OOOOOO}, {}], traits: [static-cling]}
  when: [{play: big-stomp, seat: 0}, {hit: city, amount: 1}, {play: broadside, seat: 1}]
  then: {city: 5, defenders: 5}

- name: static cling counts the hits of the overdrive itself
  given: {kaijus: [{left: pirates, dial: OOOOOO}, {}], traits: [static-cling]}
  when: [{play: broadside, seat: 0}]
  then: {city: 4, defenders: 2}

- name: double jointed
  given: {kaijus: [{dial: LLLLLL}, {}], traits: [double-jointed]}
  when: []
  then: {kaijus: [{damage: 1, slots: AAAAAA}, {damage: 1}]}

- name: big entrance
  given: {kaijus: [{left: brawling}, {}], traits: [big-entrance]}
  when: [{play: big-stomp, seat: 0}, {end_turn: true}, {play: big-stomp, seat: 0}]
  then: {defenders: 3}

- name: giant slayer
  given: {kaijus: [{}, {}], traits: [giant-slayer], location: voltenburg, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}]
  then: {boss_health: 2}

- name: second wind
  given: {kaijus: [{damage: 1}, {damage: 8}], traits: [second-wind], location: voltenburg, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}]
  then: {kaijus: [{damage: 3}, {damage: 7}]}

- name: hot blooded
  given: {kaijus: [{left: wrestling}, {damage: 6, left: brawling}, {}], traits: [hot-blooded]}
  when: [{play: trash-talk, seat: 0}, {answer: true}, {play: big-stomp, seat: 1}]
  then: {city: 2, defenders: 2}

- name: scrap magnet
  given: {kaijus: [{left: intimidation}, {}], traits: [scrap-magnet], champions: [paper-jam]}
  when: [{play: assert-dominance, seat: 0}, {answer: paper-jam}]
  then: {city: 2}

# Scars.

- name: sore paws
  given: {kaijus: [{left: heist}, {}], traits: [sore-paws], dice: [6]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 1, kaijus: [{slots: LAALAA}]}

- name: bruised ego lasts for two turns
  given: {kaijus: [{left: wrestling}, {}], traits: [bruised-ego]}
  when:
    - {play: trash-talk, seat: 0}
    - {answer: true}
    - {end_turn: true}
    - {play: trash-talk, seat: 0}
    - {answer: true}
    - {end_turn: true}
    - {play: trash-talk, seat: 0}
    - {answer: true}
  then: {city: 7}

- name: nasty dent
  given: {kaijus: [{}, {}], traits: [nasty-dent]}
  when: [{answer: 1}]
  then: {kaijus: [{damage: 0}, {damage: 2, stunned: true}]}

- name: bad reviews
  given: {kaijus: [{damage: 1}, {}], traits: [bad-reviews], city: 5, plot_deck: [general, dog, romance]}
  when: []
  then: {city: 2, kaijus: [{damage: 3}, {damage: 0}]}

- name: stage fright
  given: {kaijus: [{}, {}], traits: [stage-fright], location: voltenburg, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}]
  then: {boss_health: 7}

- name: chipped tooth
  given: {kaijus: [{left: intimidation, damage: 2}, {}], traits: [chipped-tooth], champions: [paper-jam]}
  when: [{play: assert-dominance, seat: 0}, {answer: paper-jam}]
  then: {kaijus: [{damage: 2}, {damage: 1}]}

# Alert levels, each by itself.

- name: raised eyebrows
  given: {kaijus: [{left: heist}, {}], traits: [raised-eyebrows], defenders: 5, dice: [5]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 6, defenders: 3}

- name: strongly worded letter
  given: {kaijus: [{}, {}], traits: [strongly-worded-letter], location: voltenburg, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}]
  then: {boss_health: 6}

- name: neighbourhood watch
  given: {kaijus: [{}, {}], traits: [neighbourhood-watch]}
  when: []
  then: {kaijus: [{damage: 1}, {damage: 1}]}

- name: extended warranty
  given: {kaijus: [{left: intimidation}, {}], traits: [extended-warranty], champions: [paper-jam], defenders: 5}
  when: [{play: assert-dominance, seat: 0}, {answer: paper-jam}]
  then: {defenders: 2}

- name: bad omens
  given: {kaijus: [{damage: 1, left: heist}, {}], traits: [bad-omens], plot_deck: [general], dice: [5]}
  when: [{play: crack-the-safe, seat: 0}]
  then: {city: 1, kaijus: [{damage: 3}, {damage: 0}]}

- name: welcoming committee
  given: {kaijus: [{}, {}], traits: [welcoming-committee], champion_deck: [wet-blanket]}
  when: []
  then: {champions: [wet-blanket], tokens: 0, kaijus: [{damage: 1}, {damage: 1}]}

- name: rapid repairs
  given: {kaijus: [{damage: 5}, {}], traits: [rapid-repairs], city: 4}
  when: [{hit: 0, amount: 1}]
  then: {city: 1}

- name: air support
  given: {kaijus: [{damage: 6}, {damage: 6}], traits: [air-support], location: voltenburg, tokens: 1, city: 9}
  when: [{hit: city, amount: 1}]
  then: {kaijus: [{damage: 7}, {damage: 7}]}

- name: overheating hazard
  given: {kaijus: [{left: brawling, dial: OOOOOO}, {}], traits: [overheating-hazard]}
  when: [{play: big-stomp, seat: 0}]
  then: {defenders: 1}

- name: total panic
  given: {kaijus: [{damage: 1}, {damage: 2}], traits: [total-panic], city: 9}
  when: [{hit: city, amount: 1}]
  then: {kaijus: [{damage: 2}, {damage: 2}]}
