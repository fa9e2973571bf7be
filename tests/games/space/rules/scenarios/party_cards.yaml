# The cards of ../party_cards.yaml, each written over a shipped card of its kind.

- name: "Designated Driver: the least damaged, even in a tie"
  given:
    cards: &driver
      big-stomp:
        effects: [{op: if, condition: least_damaged, then: [{op: heal, target: others, amount: 2}]}]
    kaijus: [{left: brawling, damage: 1}, {damage: 1}, {damage: 5}]
  when: [&play {play: big-stomp, seat: 0}]
  then: {kaijus: [{damage: 1}, {damage: 0}, {damage: 3}]}
- name: "Designated Driver: someone has less"
  given: {cards: *driver, kaijus: [{left: brawling, damage: 2}, {damage: 1}, {damage: 5}]}
  when: [*play]
  then: {kaijus: [{damage: 2}, {damage: 1}, {damage: 5}]}

- name: Split the Bill
  given:
    cards:
      big-stomp:
        effects:
          - op: pick
            then:
              - {op: damage, target: you_and_chosen, amount: 1, by: nobody}
              - {op: each, target: you_and_chosen, then: [{op: damage, target: city, amount: 2}]}
    kaijus: &three [{left: brawling}, {}, {}]
  when: [*play, {answer: 2}]
  then: {city: 4, kaijus: [{damage: 1}, {damage: 0}, {damage: 1}]}

- name: "Double or Nothing: a pair"
  given:
    cards: &double
      big-stomp:
        effects:
          - op: roll
            then:
              - op: roll
                then:
                  - op: compare
                    quantity: number
                    test: exactly
                    plus: earlier_number
                    then: [{op: damage, target: city, amount: 8}]
                    otherwise: [&ouch {op: damage, target: you, amount: 1, by: nobody}]
    kaijus: *three
    dice: [2, 2]
  when: [*play]
  then: {city: 8, kaijus: [{damage: 0}]}
- name: "Double or Nothing: no pair"
  given: {cards: *double, kaijus: *three, dice: [5, 6]}
  when: [*play]
  then: {city: 0, kaijus: [{damage: 1}]}

- name: Misery Loves Company
  given:
    cards:
      big-stomp: {effects: [{op: damage, target: defenders, amount: 1, per: charged_or_unstable}]}
    kaijus: [{left: brawling, damage: 6}, {damage: 5}, {damage: 12}, {damage: 11}]
  when: [*play]
  then: {defenders: 3}

- name: Hold My Drink
  given:
    cards:
      big-stomp:
        effects:
          - op: choose
            optional: true
            options:
              - {id: sip, then: [*ouch, {op: damage, target: defenders, amount: 2}]}
              - {id: gulp, then: [{<<: *ouch, amount: 2}, {op: damage, target: defenders, amount: 4}]}
              - {id: all, then: [{<<: *ouch, amount: 3}, {op: damage, target: defenders, amount: 6}]}
    kaijus: *three
  when: [*play, {answer: all}]
  then: {defenders: 6, kaijus: [{damage: 3}]}

- name: "Pub Quiz: right"
  given:
    cards: &quiz
      big-stomp:
        effects:
          - op: pick
            then:
              - op: ask_yes_no
                prompt: They ask you a question. Did you get it right?
                then: [{op: damage, target: city, amount: 4}]
                otherwise: [{op: damage, target: city, amount: 2, by: chosen}]
    kaijus: *three
  when: [*play, {answer: 1}, {answer: true}]
  then: {city: 4}
- name: "Pub Quiz: wrong"
  given: {cards: *quiz, kaijus: *three}
  when: [*play, {answer: 1}, {answer: false}]
  then: {city: 2}

- name: Thrown Under the Bus
  given:
    cards:
      big-stomp:
        effects:
          - op: vote
            prompt: Who was last to arrive?
            then:
              - {op: damage, target: chosen, amount: 2, by: nobody}
              - {op: heal, target: not_chosen, amount: 1}
    kaijus: [{left: brawling, damage: 3}, {damage: 3}, {damage: 3}]
  when: [*play, {answer: 1}]
  then: {kaijus: [{damage: 2}, {damage: 5}, {damage: 2}]}

- name: "Group Hug: the seat opposite stays stunned"
  given:
    cards:
      big-stomp:
        effects:
          - {op: heal, target: you, amount: 1}
          - {op: heal, target: neighbours, amount: 1}
          - {op: wake, target: you}
          - {op: wake, target: neighbours}
      browbeat: &stun {effects: [{op: pick, then: [{op: stun, target: chosen}]}, {op: extra_play, target: you}]}
    kaijus: [{left: brawling, damage: 2}, {left: intimidation, damage: 2}, {damage: 2}, {damage: 2}]
  when:
    - &beat {play: browbeat, seat: 1}
    - {answer: 2}
    - *beat
    - {answer: 3}
    - *play
  then:
    kaijus: [{damage: 1}, {damage: 1}, {damage: 2, stunned: true}, {damage: 1, stunned: false}]

- name: Power Nap
  given:
    cards:
      big-stomp:
        effects:
          - {op: heal, target: you, amount: 5}
          - {op: lasting, duration: during_next_turn, rules: [{rule: cant, target: you, what: act}]}
    kaijus: [{left: brawling, damage: 5}, {}]
  when: [*play, &end {end_turn: true}]
  then: {round: 2, kaijus: [{damage: 0, can_act: false, stunned: false}]}

- name: "Last Orders: one token to go"
  given:
    cards: &orders
      big-stomp:
        effects:
          - op: compare
            quantity: tokens_left
            test: exactly
            amount: 1
            then: [{op: damage, target: city, amount: 5}]
            otherwise: [&nudge {op: damage, target: city, amount: 1}]
    kaijus: *three
    tokens: 5
  when: [*play]
  then: {city: 5}
- name: "Last Orders: two to go"
  given: {cards: *orders, kaijus: *three, tokens: 4}
  when: [*play]
  then: {city: 1}

- name: "Arm Wrestle: you win"
  given:
    cards: &wrestle
      big-stomp:
        effects:
          - op: pick
            then:
              - op: roll
                then:
                  - op: roll
                    by: chosen
                    then:
                      - op: compare
                        quantity: number
                        test: exactly
                        plus: earlier_number
                        then: [{op: damage, target: you_and_chosen, amount: 1, by: nobody}]
                        otherwise:
                          - op: compare
                            quantity: number
                            test: more_than
                            plus: earlier_number
                            then: [{op: damage, target: defenders, plus: number, by: chosen}]
                            otherwise: [{op: damage, target: defenders, plus: earlier_number}]
      wrecks: {passive: [{rule: rolls, target: you, add: 1}], activated: []}
    kaijus: &wrestlers [{left: brawling}, {sheet: wrecks}]
    dice: [5, 2]
  when: [*play]
  then: {defenders: 5}
- name: "Arm Wrestle: they win, with their own bonus"
  given: {cards: *wrestle, kaijus: *wrestlers, dice: [3, 3]}
  when: [*play]
  then: {defenders: 4}
- name: "Arm Wrestle: a tie"
  given: {cards: *wrestle, kaijus: *wrestlers, dice: [3, 2]}
  when: [*play]
  then: {defenders: 0, kaijus: [{damage: 1}, {damage: 1}]}

- name: "Fashionably Late: the last"
  given:
    cards: &late
      big-stomp:
        effects:
          - op: compare
            quantity: idle
            test: exactly
            then: [{op: damage, target: city, amount: 4}]
            otherwise: [*nudge]
      browbeat: {effects: [{op: damage, target: defenders, amount: 1}]}
    kaijus: &pair [{left: brawling}, {left: intimidation}]
  when: [*beat, *play]
  then: {city: 4}
- name: "Fashionably Late: a pass is not a play"
  given: {cards: *late, kaijus: *pair}
  when: [{do: pass, seat: 1}, *play]
  then: {city: 1}

- name: Mum Friend
  given:
    cards: {big-stomp: {effects: [{op: heal, target: most_damaged, amount: 3}]}}
    kaijus: [{left: brawling, damage: 2}, {damage: 5}, {damage: 4}]
  when: [*play]
  then: {kaijus: [{damage: 2}, {damage: 2}, {damage: 4}]}

- name: Spin the Bottle
  given:
    cards:
      big-stomp:
        effects:
          - op: pick
            among: everyone
            at_random: true
            then: [{op: extra_play, target: chosen}, {op: damage, target: chosen, amount: 1, by: nobody}]
    kaijus: *three
    lots: [2]
  when: [*play]
  then: {kaijus: [{plays: 0, damage: 0}, {plays: 1, damage: 0}, {plays: 2, damage: 1}]}

- name: Slow Cooker
  given:
    cards:
      big-stomp:
        effects:
          - op: lasting
            duration: during_next_turn
            rules: [{rule: at, event: kaiju_turn_begins, then: [{op: damage, target: city, amount: 5}]}]
    kaijus: *three
  when: [*play, *end, *end]
  then: {round: 3, city: 5}

- name: "Just One More Episode: stopping in time"
  given:
    cards: &episode
      big-stomp:
        effects:
          - {op: roll, at_least: 2, again: true, then: [*nudge], otherwise: [*nudge, {op: stun, target: you}]}
    kaijus: *three
    dice: [2, 6]
  when: [*play, {answer: again}, {answer: decline}]
  then: {city: 2, kaijus: [{stunned: false}]}
- name: "Just One More Episode: one too many"
  given: {cards: *episode, kaijus: *three, dice: [4, 4, 1]}
  when: [*play, {answer: again}, {answer: again}]
  then: {city: 3, kaijus: [{stunned: true}]}

- name: "It Gets Funnier: round 2"
  given:
    cards: &funnier {big-stomp: {effects: [{op: damage, target: city, plus: round, at_most: 6}]}}
    kaijus: *three
  when: [*end, *play]
  then: {city: 2}
- name: "It Gets Funnier: round 7"
  given: {cards: *funnier, kaijus: *three}
  when: [*end, *end, *end, *end, *end, *end, *play]
  then: {round: 7, city: 6}

- name: "Noise Complaint: twice in one human turn, and once in the next"
  given:
    cards:
      big-stomp:
        effects: [{op: damage, target: city, amount: 4}, {op: next_attack, target: city, change: twice}]
    kaijus: *three
    city_acts: {4: [all1]}
  when: [*play, *end, *end]
  then: {city: 4, kaijus: [{damage: 3}, {damage: 3}, {damage: 3}]}

- name: "Not It!: it is over by the next turn"
  given:
    cards:
      big-stomp:
        effects:
          - op: lasting
            duration: until_next_turn
            rules:
              - rule: when
                target: you
                event: takes_damage
                then: [{op: damage, target: right, amount: 1, by: nobody}, {op: heal, target: you, amount: 1}]
    kaijus: *three
    city_acts: {0: [all1]}
  when: [*play, *end, {hit: 0, amount: 3}]
  then: {kaijus: [{damage: 3}, {damage: 1}, {damage: 2}]}

- name: "Hangry: unstable"
  given:
    cards: &hangry
      wrecks: {passive: [{rule: deals, target: you, change: "+2", against: city, forms: unstable}], activated: []}
      big-stomp: {effects: [*nudge, {op: damage, target: defenders, amount: 1}]}
    kaijus: [{left: brawling, sheet: wrecks, damage: 12}, {}]
  when: [*play]
  then: {city: 3, defenders: 1}
- name: "Hangry: only charged"
  given: {cards: *hangry, kaijus: [{left: brawling, sheet: wrecks, damage: 11}, {}]}
  when: [*play]
  then: {city: 1}

- name: "Sympathy Pains: only for a neighbour, and only for a new stun"
  given:
    cards: &sympathy
      wrecks:
        passive: [{rule: when, target: neighbours, event: is_stunned, then: [{op: heal, target: you, amount: 2}]}]
        activated: []
      browbeat: *stun
    kaijus: [{sheet: wrecks, damage: 5}, {left: intimidation}, {}, {}]
  when: [*beat, {answer: 2}, *beat, {answer: 3}, *beat, {answer: 3}]
  then: {kaijus: [{damage: 3}]}
- name: "Sympathy Pains: a meltdown's stun, after its blast"
  given: {cards: *sympathy, kaijus: [{sheet: wrecks, damage: 1}, {damage: 17}]}
  when: [{hit: 1, amount: 1}]
  then: {kaijus: [{damage: 1}, {stunned: true}]}

- name: "Beginner's Luck: the new roll counts"
  given:
    cards: &luck
      wrecks: {passive: [{rule: rerolls, target: you, up_to: 1}], activated: []}
      big-stomp: {effects: [{op: roll, then: [{op: damage, target: city, plus: number}]}]}
    kaijus: &beginner [{left: brawling, sheet: wrecks}, {}]
    dice: [1, 5]
  when: [*play]
  then: {city: 5}
- name: "Beginner's Luck: even if it is a 1"
  given: {cards: *luck, kaijus: *beginner, dice: [1, 1]}
  when: [*play]
  then: {city: 1}

- name: "Backseat Driver: with a play to give"
  given:
    cards: &backseat
      wrecks:
        passive: []
        activated:
          - op: compare
            quantity: plays_left
            test: at_least
            amount: 1
            then:
              - {op: lose_play, target: you}
              - {op: pick, then: [{op: extra_play, target: chosen}, {op: heal, target: chosen, amount: 1}]}
    kaijus: &passengers [{left: brawling, sheet: wrecks}, {damage: 2}]
  when: [{do: passive, seat: 0}]
  then: {kaijus: [{plays: 0}, {plays: 2, damage: 1}]}
- name: "Backseat Driver: with none"
  given: {cards: *backseat, kaijus: *passengers}
  when: [*play, {do: passive, seat: 0}]
  then: {kaijus: [{plays: 0}, {plays: 1, damage: 2}]}

- name: The Landlord
  given:
    cards:
      goliath-alpha:
        entry: [{op: damage, target: highest_threat, amount: 2}]
        passive: [{rule: heal_limit, target: everyone, most: 1}]
    kaijus: [{class: 6, threat: 2, damage: 4}, {class: 1, threat: 5}]
    champion_deck: [goliath-alpha]
  when: [&token {hit: city, amount: 10}, {heal: 0, amount: 3}]
  then: {kaijus: [{damage: 3}, {damage: 2}]}

- name: "The Neighbour Upstairs: a hit of 4, but not two of 3"
  given:
    cards:
      goliath-alpha:
        entry: [{op: vote, prompt: "Who is the loudest?", then: [{op: stun, target: chosen}]}]
        passive:
          - {rule: when, target: everyone, event: deals_damage, at_least: 4, then: [{op: damage, target: chosen, amount: 1}]}
      big-stomp: {effects: [{op: damage, target: city, amount: 4}]}
      browbeat: {effects: [&knock {op: damage, target: defenders, amount: 3}, *knock]}
    kaijus: [{left: brawling}, {left: intimidation}, {}, {}]
    champion_deck: [goliath-alpha]
  when: [*token, {answer: 2}, *play, *beat]
  then: {city: 4, defenders: 6, kaijus: [{damage: 1}, {damage: 0}, {stunned: true}]}

- name: The Health Inspector
  given:
    cards:
      goliath-alpha:
        entry: [{op: damage, target: flipped, amount: 2}]
        passive: [{rule: at, event: kaiju_turn_ends, then: [{op: damage, target: idle, amount: 1}]}]
    kaijus: [{left: brawling}, {flipped: [right]}, {}]
    champion_deck: [goliath-alpha]
  when: [*token, *play, *end]
  then: {round: 2, kaijus: [{damage: 0}, {damage: 3}, {damage: 1}]}

- name: "Surge Pricing: device"
  given:
    cards: &surge
      budget:
        device: {name: Surge Pricing, effects: [{op: damage, target: everyone, amount: 1, per: tokens, every: 2}]}
        hole:
          name: Surge Pricing
          effects:
            - op: compare
              quantity: city_damage
              test: less_than
              plus: defenders_damage
              then: [{op: damage, target: defenders, amount: 2}]
              otherwise: [{op: damage, target: city, amount: 2}]
    kaijus: *three
    plot_deck: [budget]
    tokens: 5
  when: [{draw: device}]
  then: {kaijus: [{damage: 2}, {damage: 2}, {damage: 2}]}
- name: "Surge Pricing: hole, with the defenders closer"
  given: {cards: *surge, kaijus: *three, plot_deck: [budget], city: 3, defenders: 4}
  when: [{draw: hole}]
  then: {city: 3, defenders: 6}
- name: "Surge Pricing: hole, with the city closer"
  given: {cards: *surge, kaijus: *three, plot_deck: [budget], city: 5, defenders: 4}
  when: [{draw: hole}]
  then: {city: 7, defenders: 4}

- name: "Musical Chairs: device"
  given:
    cards: &chairs
      budget:
        device: {name: Musical Chairs, effects: [{op: pass_stacks, stack: left, to: left}]}
        hole:
          name: Musical Chairs
          effects:
            - op: each
              target: everyone
              then:
                - op: roll
                  then:
                    - {op: compare, quantity: number, test: exactly, plus: class, then: [{op: heal, target: you, amount: 3}]}
    kaijus: [{left: brawling, flipped: [left]}, {left: drama}, {left: hacking}]
    plot_deck: [budget]
  when: [{draw: device}]
  then: {kaijus: [{left: hacking, flipped: []}, {left: brawling, flipped: [left]}, {left: drama}]}
- name: "Musical Chairs: hole"
  given:
    cards: *chairs
    kaijus: [{class: 2, threat: 3, damage: 4}, {class: 5, threat: 1, damage: 4}]
    plot_deck: [budget]
    dice: [3, 5]
  when: [{draw: hole}]
  then: {kaijus: [{damage: 4}, {damage: 1}]}
