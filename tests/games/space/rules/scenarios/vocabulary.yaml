# What cards can say that no shipped card does.

- name: an amount per champion
  given:
    cards:
      big-stomp: {effects: [{op: damage, target: defenders, amount: 2, per: champions}]}
    kaijus: &three [{left: brawling}, {}, {}]
    champions: [goliath-alpha, dreadnought-rex]
  when: [&play {play: big-stomp, seat: 0}]
  then: {defenders: 4}

- name: an amount counted on other kaijus is their sum
  given:
    cards:
      big-stomp: {effects: [{op: damage, target: city, amount: 2, per: form, plus: position, of: neighbours}]}
    kaijus: [{left: brawling, damage: 5}, {damage: 7}, {damage: 14}, {damage: 2}]
  when: [*play]
  then: {city: 9}  # Forms 2 and 1, twice, and positions 1 and 2.

- name: the next seat is on your left, and the last is on the first one's right
  given:
    cards:
      big-stomp: {effects: [{op: heal, target: left, amount: 1}, {op: damage, target: right, amount: 2}]}
    kaijus: [{left: brawling, damage: 3}, {damage: 3}, {damage: 3}]
  when: [*play]
  then: {kaijus: [{damage: 3}, {damage: 2}, {damage: 5}]}

- name: taking a friend's hits, on top of your own, until it ends
  given:
    cards: &guard
      big-stomp:
        effects:
          - op: pick
            then: [{op: lasting, duration: until_next_turn, rules: [{rule: guards, target: chosen}]}]
    kaijus: *three
    city_acts: {0: [all1]}
  when: [*play, {answer: 2}, {hit: 2, amount: 3}, &end {end_turn: true}, {hit: 2, amount: 1}]
  then: {kaijus: [{damage: 5}, {damage: 1}, {damage: 1}]}

- name: two who guard each other trade their hits, which meet the guard's own armour
  given:
    cards:
      big-stomp: {effects: [{op: lasting, duration: this_turn, rules: [{rule: guards, target: left}]}]}
      wrecks: {passive: [{rule: guards, target: right}, {rule: takes, target: you, change: "-1"}], activated: []}
    kaijus: [{left: brawling}, {sheet: wrecks}]
  when: [*play, {hit: 0, amount: 3}, {hit: 1, amount: 5}]
  then: {kaijus: [{damage: 5}, {damage: 2}]}

- name: swapping a stack with a friend, who gets it as it lies
  given:
    cards: {big-stomp: {effects: [{op: swap_stack, target: others}]}}
    kaijus: [{left: brawling, right: drama, flipped: [right]}, {}, {left: hacking, right: digestion}]
  when: [*play, {answer: 2}, {answer: right-left}]
  then:
    kaijus: [{left: brawling, right: hacking, flipped: []}, {}, {left: drama, right: digestion, flipped: [left]}]

- name: if you are unstable
  given:
    cards: &unstable
      big-stomp:
        effects:
          - {op: if, condition: unstable, then: [{op: damage, target: city, amount: 5}]}
          - {op: if, condition: unstable, about: others, then: [{op: damage, target: defenders, amount: 2}]}
    kaijus: [{left: brawling, damage: 12}, {damage: 11}, {}]
  when: [*play]
  then: {city: 5, defenders: 0}
- name: if any other kaiju is unstable
  given: {cards: *unstable, kaijus: [{left: brawling, damage: 11}, {}, {damage: 12}]}
  when: [*play]
  then: {city: 0, defenders: 2}

- name: the defenders skip one attack, however many extra turns come first
  given:
    cards:
      big-stomp: {effects: [&skip {op: next_attack, target: defenders, change: skip}, {op: extra_turn}]}
    kaijus: *three
    city_acts: {0: [all1]}
    defenders_acts: {0: [all1, all1]}
  when: [*play, *end, *end, *end]
  then: {round: 3, kaijus: [{damage: 4}]}
- name: a skip beats a second attack
  given:
    cards: {big-stomp: {effects: [*skip, {<<: *skip, change: twice}]}}
    kaijus: *three
    defenders_acts: {0: [all1]}
  when: [*play, *end]
  then: {kaijus: [{damage: 0}]}

- name: an odd roll
  given:
    cards: &odd
      big-stomp:
        effects:
          - op: roll
            then:
              - op: if
                condition: odd
                then: [{op: damage, target: city, plus: number}]
                otherwise: [{op: stun, target: you}]
    kaijus: *three
    dice: [3]
  when: [*play]
  then: {city: 3, kaijus: [{stunned: false}]}
- name: an even roll
  given: {cards: *odd, kaijus: *three, dice: [6]}
  when: [*play]
  then: {city: 0, kaijus: [{stunned: true}]}

- name: a trigger can ask for an even roll
  given:
    cards:
      big-stomp: {effects: [{op: roll, then: [{op: damage, target: city, plus: number}]}]}
      wrecks:
        passive: [{rule: when, target: you, event: rolls_die, only_if: even, then: [{op: damage, target: defenders, amount: 2}]}]
        activated: []
    kaijus: [{left: brawling, sheet: wrecks}, {}]
    dice: [4]
  when: [*play]
  then: {defenders: 2}

- name: a kaiju's own passive fires on the meltdown and the stun that switch it off
  given:
    cards:
      wrecks:
        passive:
          - {rule: when, target: you, event: melts_down, then: [{op: damage, target: city, amount: 5}]}
          - {rule: when, target: you, event: is_stunned, then: [{op: damage, target: defenders, amount: 3}]}
        activated: []
    kaijus: [{sheet: wrecks, damage: 17}, {}]
  when: [{hit: 0, amount: 1}]
  then: {city: 5, defenders: 3}

- name: kaijus that tie for the most damage count once
  given:
    cards: {big-stomp: {effects: [{op: damage, target: city, plus: damage, of: most_damaged}]}}
    kaijus: [{left: brawling, damage: 2}, {damage: 2}, {damage: 2}]
  when: [*play]
  then: {city: 2}

- name: a play that is lost in the humans' turn is the next turn's
  given:
    cards: {budget: {device: {name: Cuts, effects: [{op: lose_play, target: most_damaged}]}}}
    kaijus: [{}, {damage: 1}]
    plot_deck: [budget]
    city_acts: {0: [plot]}
  when: [*end]
  then: {round: 2, kaijus: [{plays: 1}, {plays: 0}]}

- name: a heal that is counted to nothing does nothing
  given:
    cards: {big-stomp: {effects: [{op: heal, target: you, amount: 2, per: champions}]}}
    kaijus: [{left: brawling, damage: 5}, {}]
  when: [*play]
  then: {logged: fizzled, kaijus: [{damage: 5}]}

- name: a count after the card's own hit
  given:
    cards:
      big-stomp:
        effects:
          - {op: damage, target: you, amount: 3}
          - {op: if, condition: unstable, then: [{op: damage, target: defenders, amount: 8}]}
          - {op: damage, target: city, plus: position}
    kaijus: [{left: brawling, damage: 10}, {}]
  when: [*play]
  then: {defenders: 8, city: 1}

- name: a hit as the turn ends moves the dial before the humans read it
  given:
    cards:
      big-stomp:
        effects:
          - op: lasting
            duration: this_turn
            rules: [{rule: at, event: kaiju_turn_ends, then: [{op: damage, target: city, amount: 2}]}]
    kaijus: *three
    city_acts: {2: [all1, all1]}
  when: [*play, *end]
  then: {kaijus: [{damage: 2}]}

- name: reordering the top of the plot deck
  given:
    cards: {big-stomp: {effects: [{op: peek, count: 3}]}}
    kaijus: *three
    plot_deck: [jamming, twist-1, reinforcements, budget]
  when: [*play, {answer: 2}, {answer: 2}]
  then: {plot_top: [reinforcements, twist-1, jamming, budget]}

- name: a trigger's amount is its number
  given:
    cards:
      wrecks:
        passive:
          - {rule: when, target: you, event: takes_damage, then: [{op: damage, target: city, amount: 2, per: number}]}
          - {rule: when, target: others, event: melts_down, then: [{op: damage, target: defenders, amount: 3}]}
        activated: []
    kaijus: [{sheet: wrecks}, {damage: 17}]
  when: [{hit: 0, amount: 1}, {hit: 1, amount: 1}]
  then: {city: 6, defenders: 3}  # Twice the 1, and twice the blast.

- name: a pick with nobody to pick does nothing
  given:
    cards: {big-stomp: {effects: [{op: pick, among: stunned, then: [{op: wake, target: chosen}]}]}}
    kaijus: *three
  when: [*play]
  then: {logged: fizzled}
