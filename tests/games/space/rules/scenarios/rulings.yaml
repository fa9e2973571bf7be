# The rulings that the rules page lists, where rulebook.yaml and edges.yaml have no case.

# Winning and losing

- name: a loss drops the rest of the card
  given: {kaijus: [{damage: 11, left: brawling, flipped: [left]}, {damage: 12}]}
  when: [{play: elbow-drop-from-orbit, seat: 0}]
  then: {status: lost, kaijus: [{damage: 12}, {damage: 12}]}

- name: a win drops the rest of the card
  given: {kaijus: [{damage: 11, left: brawling, flipped: [left]}, {damage: 12}], tokens: 3, defenders: 5}
  when: [{play: elbow-drop-from-orbit, seat: 0}]
  then: {status: won, defenders: 0, kaijus: [{damage: 11}, {damage: 12}]}

- name: a hit on several kaijus stops in seat order at the loss
  given: {kaijus: [{damage: 11}, {damage: 12}], city_acts: {0: [all1]}}
  when: [{end_turn: true}]
  then: {status: lost, kaijus: [{damage: 12}, {damage: 12}]}

- name: a hit lands in full before a blast that it causes
  # The hit's own point on seat 2 loses the game, so seat 1 never feels the blast.
  given: {kaijus: [{damage: 17}, {damage: 12}, {damage: 11}], city_acts: {0: [all1]}}
  when: [{end_turn: true}]
  then: {status: lost, kaijus: [{damage: 12}, {damage: 13}, {damage: 12}]}

- name: triggers wait for the blasts
  # Seat 1's rod would earn the last token, but the blast loses the game first.
  given:
    kaijus: [{damage: 17}, {damage: 9, left: weather}]
    tokens: 3
    defenders: 9
    city_acts: {0: [all1]}
  when: [{play: lightning-rod, seat: 1}, {end_turn: true}]
  then: {status: lost, tokens: 3}

# Meltdown and stun

- name: a blast is doubled like any damage that the kaiju deals
  given: {kaijus: [{dial: OOOOOO, left: drama}, {damage: 17}, {}]}
  when: [{play: temper-tantrum, seat: 0}, {answer: 1}, {hit: 1, amount: 1}]
  then: {kaijus: [{damage: 4}, {damage: 12}, {damage: 4}]}

- name: a blast is not damage dealt with a skill
  # Seat 1 deals 1 to itself with the skill. Its blast of 2 and 2 must not count towards 4+.
  given:
    kaijus: [{}, {damage: 17, left: digestion}, {}]
    tokens: 1
    champions: [porcupine-prime]
    cards: {foul-breath: {effects: [{op: damage, target: you, amount: 1}]}}
  when: [{play: foul-breath, seat: 1}]
  then: {kaijus: [{damage: 2}, {damage: 12}, {damage: 2}]}

- name: a stunned kaiju still blasts, and the second stun changes nothing
  given: {kaijus: [{damage: 17}, {}]}
  when: [{hit: 0, amount: 1}, {end_turn: true}, {hit: 0, amount: 6}, {end_turn: true}]
  then: {round: 3, kaijus: [{damage: 12, stunned: false, meltdowns: 2}, {damage: 4}]}

- name: a kaiju immune to stun still blasts
  given: {kaijus: [{damage: 17, sheet: pterror}, {}]}
  when: [{hit: 0, amount: 1}]
  then: {kaijus: [{damage: 12, stunned: false}, {damage: 2}]}

- name: the lowest seat waiting blasts first
  # Seat 0's blast (2) leaves seat 2 at 11; seat 1's doubled one (4) ends the game at once.
  given:
    kaijus: [{damage: 17}, {damage: 17}, {damage: 8, dial: OOOOOO, left: drama}]
    city_acts: {0: [all1]}
  when: [{play: temper-tantrum, seat: 2}, {answer: 1}, {end_turn: true}]
  then: {status: lost, kaijus: [{damage: 16}, {damage: 14}, {damage: 12}]}

- name: stunned in a human turn, you lose the next kaiju turn and no more
  given: {kaijus: [{damage: 17, left: brawling}, {}], city_acts: {0: [all1]}}
  when:
    - {end_turn: true}
    - {refused: big-stomp, seat: 0}
    - {end_turn: true}
    - {play: big-stomp, seat: 0}
  then: {round: 3, defenders: 1}

- name: a stunned kaiju can be targeted but gets no offer
  given: {kaijus: [{left: drama}, {damage: 17}, {}]}
  when: [{hit: 1, amount: 1}, {play: hard-to-please, seat: 0}, {answer: 1}]
  then: {logged: sheet_swapped, kaijus: [{}, {flipped: []}]}

- name: a stunned kaiju follows a mandatory effect
  given: {kaijus: [{left: symbiosis}, {damage: 17}, {}]}
  when: [{hit: 1, amount: 1}, {play: leech-suck, seat: 0}, {answer: 1}]
  then: {kaijus: [{damage: 3}, {damage: 9, stunned: true}]}

- name: a stunned kaiju can't be picked to roll
  given: {kaijus: [{left: intimidation, flipped: [left]}, {damage: 17}, {}, {}]}
  when: [{hit: 1, amount: 1}, {play: violence-escalation, seat: 0}]
  then: {asked: 0, answers: [2, 3]}

- name: a card that has begun still resolves for a kaiju stunned on the way
  given:
    kaijus: [{damage: 17, left: digestion}, {}]
    cards: {foul-breath: {effects: [{op: damage, target: you, amount: 1}, {op: unleash, target: you}]}}
  when: [{play: foul-breath, seat: 0}, {answer: right}]
  then: {kaijus: [{stunned: true, flipped: [right]}]}

- name: a stunned kaiju has no passive
  given: {kaijus: [{damage: 17, sheet: lord-bonk}, {}]}
  when: [{hit: 0, amount: 1}, {refused: passive, seat: 0}]
  then: {city: 0}

- name: a stunned kaiju's triggered passive sleeps
  given: {kaijus: [{damage: 5, sheet: the-inkredible-sulk}, {}], plot_deck: [child]}
  when: [{draw: device}, {answer: 0}, {hit: 0, amount: 1}]
  then: {kaijus: [{form: charged, flipped: []}]}

- name: immunity to stun doesn't help against can't act
  given:
    kaijus: [{damage: 10, left: brawling}, {dial: OOOOOO, left: hacking}, {}]
    city_acts: {0: [plot]}
    plot_deck: [secret-weapon]
  when:
    - {end_turn: true}
    - {play: emergency-reboot, seat: 1}
    - {answer: 0}
    - {refused: big-stomp, seat: 0}
  then: {kaijus: [{damage: 7, can_act: false, stunned: false}]}

- name: the next turn is the next one that begins
  given: {kaijus: [{damage: 6, left: brawling}, {}], plot_deck: [secret-weapon]}
  when:
    - {draw: device}
    - {play: big-stomp, seat: 0}
    - {end_turn: true}
    - {refused: big-stomp, seat: 0}
  then: {round: 2, defenders: 1}

# Skills

- name: a skill that needs a roller can't be played without one
  given: {kaijus: [{left: intimidation, flipped: [left]}, {damage: 17}]}
  when: [{hit: 1, amount: 1}, {refused: violence-escalation, seat: 0}]
  then: {round: 1}

- name: a skill can be played though it will do nothing
  given: {kaijus: [{left: intimidation}, {}]}
  when: [{play: assert-dominance, seat: 0}]
  then: {logged: fizzled, kaijus: [{plays: 0}]}

- name: damage that would do nothing is still offered
  given: {kaijus: [{left: brawling}, {}], tokens: 1, champions: [goliath-alpha]}
  when: [{play: friendly-headbutt, seat: 0}]
  then: {asked: 0, answers: [damage, decline]}

- name: another player never means yourself
  given: {kaijus: [{}, {left: intimidation}, {}]}
  when: [{play: browbeat, seat: 1}]
  then: {asked: 1, answers: [0, 2]}

- name: the old stack goes under the deck only after the effect
  given: {kaijus: [{dial: OOOOOO, left: digestion}, {}, {}, {}, {}], skill_deck: [hacking, drama]}
  when: [{play: seismic-belch, seat: 0}]
  then: {asked: 0, skill_bottom: [drama]}

- name: an already flipped stack can be played though unleashing is banned
  given: {kaijus: [{left: brawling, flipped: [left]}, {}], tokens: 1, champions: [dreadnought-rex]}
  when: [{play: elbow-drop-from-orbit, seat: 0}]
  then: {defenders: 9}

- name: unleash 2 offers only what can be flipped
  given: {kaijus: [{flipped: [left]}, {}], plot_deck: [jamming]}
  when: [{draw: hole}, {answer: 0, seat: 1}]
  then: {asked: 0, answers: [right, decline]}

- name: a pass can be taken back while the turn lasts
  given: {kaijus: [{left: brawling}, {}]}
  when:
    - {do: pass, seat: 0}
    - {refused: big-stomp, seat: 0}
    - {do: resume, seat: 0}
    - {play: big-stomp, seat: 0}
  then: {round: 1, defenders: 1}

- name: gaining a play takes a pass back
  given: {kaijus: [{}, {left: intimidation}]}
  when: [{do: pass, seat: 0}, {play: browbeat, seat: 1}]
  then: {round: 1, kaijus: [{passed: false, plays: 2}]}

- name: unused plays are lost
  given: {kaijus: [{}, {left: intimidation}]}
  when: [{play: browbeat, seat: 1}, {end_turn: true}]
  then: {round: 2, kaijus: [{plays: 1}]}

- name: an unused passive keeps the turn open
  given: {kaijus: [{left: brawling, sheet: lord-bonk}, {}]}
  when: [{do: pass, seat: 1}, {play: big-stomp, seat: 0}]
  then: {round: 1}

- name: an extra turn counts for durations, and the round stays
  given:
    kaijus: [{left: drama}, {left: brawling}, {}]
    plot_deck: [adverts]
    city_acts: {0: [all1]}
  when:
    - {play: temper-tantrum, seat: 0}
    - {answer: 1}
    - {draw: hole}
    - {end_turn: true}
    - {play: big-stomp, seat: 1}
  then: {round: 1, extra_turn: true, defenders: 1, kaijus: [{damage: 0}]}

- name: an extra turn gained in the human turn follows the next kaiju turn
  given: {kaijus: [{}, {}], city_acts: {0: [plot]}, plot_deck: [twist-1, adverts]}
  when: [{end_turn: true}, {end_turn: true}]
  then: {round: 2, extra_turn: true}

- name: a play gained in the human turn is lost
  given: {kaijus: [{}, {}], city_acts: {0: [plot]}, plot_deck: [twist-1, child]}
  when: [{end_turn: true}, {answer: 0}]
  then: {round: 2, kaijus: [{plays: 1}]}

- name: turning a dial stays within the form and is neither damage nor healing
  given: {kaijus: [{left: symbiosis}, {damage: 11}], tokens: 1, champions: [nurse-ratchet]}
  when: [{play: piggyback-ride, seat: 0}]
  then: {asked: 0, answers: [3, 4, decline]}

- name: kaijus that tie for most or least damaged are all meant
  given: {kaijus: [{damage: 5}, {damage: 1}, {damage: 5}], plot_deck: [bait]}
  when: [{draw: hole}]
  then: {kaijus: [{damage: 1}, {damage: 1}, {damage: 1}]}

- name: a changed roll stays within 1 to 6
  given: {kaijus: [{left: weather, flipped: [left], sheet: pterror}, {}], dice: [6]}
  when: [{play: perfect-storm, seat: 0}]
  then: {city: 7, defenders: 7}

# The humans and the plot

- name: a champion's entry resolves before the rest of the hit
  given: {kaijus: [{}, {}], city: 8, champion_deck: [goliath-alpha]}
  when: [{hit: city, amount: 5}]
  then: {asked: any, city: 0}

- name: a token comes without a champion when none is left
  given: {kaijus: [{}, {}], city: 9}
  when: [{hit: city, amount: 1}]
  then: {tokens: 1, champions: []}

- name: a champion does not react to its own token
  given: {kaijus: [{}, {}], city: 9, champion_deck: [captain-plot-armour], plot_deck: [budget]}
  when: [{hit: city, amount: 1}, {answer: 0}]
  then: {kaijus: [{damage: 2}, {damage: 0}]}

- name: a plot card's damage is dealt by no kaiju
  given: {kaijus: [{left: drama}, {left: intimidation}, {}], plot_deck: [reinforcements]}
  when: [{play: temper-tantrum, seat: 0}, {answer: 1}, {play: dirty-look, seat: 1}]
  then: {city: 2, defenders: 2}

# When effects meet

- name: two doublings from the same card both apply
  given: {kaijus: [{left: drama}, {left: brawling}, {left: intimidation}, {}]}
  when:
    - {play: browbeat, seat: 2}
    - {answer: 0}
    - {play: temper-tantrum, seat: 0}
    - {answer: 1}
    - {play: temper-tantrum, seat: 0}
    - {answer: 1}
    - {play: big-stomp, seat: 1}
  then: {defenders: 4}

- name: the order is not asked for when it changes nothing
  given: {kaijus: [{left: hacking}, {left: brawling}, {}], plot_deck: [dome]}
  when:
    - {draw: hole}
    - {play: vulnerability-exploitation, seat: 0}
    - {play: friendly-headbutt, seat: 1}
    - {answer: damage}
  then: {city: 4}

- name: with no dealer, any player orders the modifiers
  given: {kaijus: [{left: hacking, flipped: [left]}, {}], plot_deck: [dome]}
  when: [{play: the-password-was-password, seat: 0}, {draw: hole}, {hit: city, amount: 1}]
  then: {asked: any, answers: [4, 3]}

- name: a reduced hit never heals
  given: {kaijus: [{}, {}], city: 3, plot_deck: [dome]}
  when: [{draw: device}, {hit: city, amount: 1}]
  then: {city: 3}

- name: no hit is bigger than 99
  given:
    kaijus: [{left: brawling}, {}]
    tokens_needed: 30
    cards:
      big-stomp:
        effects:
          - {op: lasting, duration: this_turn, rules: [&twice {rule: takes, target: city, change: double}, *twice, *twice]}
          - {op: damage, target: city, amount: 20}
  when: [{play: big-stomp, seat: 0}]
  then: {tokens: 9, city: 9}

- name: the team orders triggers that fire together when it matters
  # Seat 0 reaches charged: the rod deals 2 and the champion heals 3, in either order.
  given:
    kaijus: [{damage: 5, left: weather}, {}]
    tokens: 1
    champions: [sore-loser]
  when: [{play: lightning-rod, seat: 0}, {hit: 0, amount: 1}, {answer: 1, seat: 1}]
  then: {defenders: 2}

- name: the acting player orders the triggers that their card sets off
  given:
    kaijus: [{damage: 5, left: weather, sheet: lord-bonk}, {}]
    tokens: 1
    champions: [sore-loser]
  when: [{play: lightning-rod, seat: 0}, {do: passive, seat: 0}]
  then: {asked: 0, answers: [0, 1]}

- name: triggers that fire together just happen when their order changes nothing
  given:
    kaijus: [{damage: 5, left: weather}, {}]
    tokens: 1
    defenders: 5
    champions: [sore-loser]
  when: [{play: lightning-rod, seat: 0}, {hit: 0, amount: 1}]
  then: {defenders: 4}

# No dead ends

- name: no kaiju makes more than five plays in a turn
  given:
    kaijus: [{left: brawling}, {}]
    cards: {big-stomp: {effects: [{op: damage, target: city, amount: 1}, {op: extra_play, target: you}]}}
  when: [&stomp {play: big-stomp, seat: 0}, *stomp, *stomp, *stomp, *stomp, {refused: big-stomp, seat: 0}]
  then: {city: 5, round: 1}

- name: no round has more than two extra turns
  given:
    kaijus: [{left: brawling}, {}]
    cards: {big-stomp: {effects: [{op: extra_turn}]}}
  when: [*stomp, {end_turn: true}, *stomp, {end_turn: true}, *stomp, {end_turn: true}]
  then: {round: 2, extra_turn: false}

- name: an activated passive works once a turn
  given: {kaijus: [{sheet: lord-bonk}, {}]}
  when:
    - {do: passive, seat: 0}
    - {refused: passive, seat: 0}
    - {end_turn: true}
    - {do: passive, seat: 0}
  then: {kaijus: [{damage: 2, plays: 1}]}

- name: no trigger fires off its own consequences
  given:
    kaijus: [{}, {}]
    tokens: 1
    champions: [sore-loser]
    cards:
      sore-loser:
        passive: [{rule: when, target: everyone, event: takes_damage, then: [{op: damage, target: chosen, amount: 1}]}]
  when: [{hit: 0, amount: 1}]
  then: {kaijus: [{damage: 2}, {damage: 0}]}

- name: a card that loops is cut short, and the game goes on
  given:
    kaijus: [{}, {}]
    plot_deck: [budget]
    cards:
      budget:
        hole:
          name: Round and Round
          effects:
            - &all {op: each, target: everyone, then: [&a {op: each, target: everyone, then: [&b {op: each, target: everyone, then: [&c {op: each, target: everyone, then: [&h {op: heal, target: you, amount: 1}, *h, *h, *h]}, *c, *c]}, *b, *b]}, *a, *a]}
            - *all
  when: [{draw: hole}, {end_turn: true}]
  then: {logged: cut_short, round: 2, plot_bottom: [budget]}

# The real-world side, and the options

- name: a vote waits for everyone
  given: {kaijus: [{}, {}, {}], city: 9, champion_deck: [goliath-alpha]}
  when: [{hit: city, amount: 1}, {vote: 2, seat: 0}, {vote: 2, seat: 1}, {refused: close, seat: 2}]
  then: {asked: any}

- name: the most votes win
  given: {kaijus: [{}, {}, {}], city: 9, champion_deck: [goliath-alpha]}
  when: [{hit: city, amount: 1}, {vote: 2, seat: 0}, {vote: 2, seat: 1}, {vote: 0, seat: 2}]
  then: {kaijus: [{damage: 0}, {damage: 0}, {damage: 2}]}

- name: someone who has voted can close the vote without the absent
  given: {kaijus: [{}, {}, {}], city: 9, champion_deck: [goliath-alpha]}
  when: [{hit: city, amount: 1}, {vote: 1, seat: 0}, {refused: vote, seat: 0}, {do: close, seat: 0}]
  then: {kaijus: [{damage: 0}, {damage: 2}, {damage: 0}]}

- name: an abstention sways nothing
  given: {kaijus: [{}, {}, {}], city: 9, champion_deck: [goliath-alpha]}
  when: [{hit: city, amount: 1}, {do: abstain, seat: 0}, {do: abstain, seat: 2}, {vote: 0, seat: 1}]
  then: {kaijus: [{damage: 2}, {damage: 0}, {damage: 0}]}

- name: at a quiet table chance answers asks and votes
  given: {kaijus: [{left: digestion}, {}], quiet: true, city: 9, champion_deck: [goliath-alpha]}
  when: [{play: seismic-belch, seat: 0}]
  then: {logged: answered_by_chance, tokens: 1}

- name: with entry damage off, a champion enters without its entry effect
  given: {kaijus: [{}, {}], entry_damage: false, city: 9, champion_deck: [goliath-alpha]}
  when: [{hit: city, amount: 1}, {hit: city, amount: 1}]
  then: {city: 0, champions: [goliath-alpha], kaijus: [{damage: 0}, {damage: 0}]}

- name: the table can set the tokens needed
  given: {kaijus: [{}, {}], tokens_needed: 1}
  when: [{hit: city, amount: 10}]
  then: {status: won}

# Rulings on single cards

- name: insane gains adds up a skill's hits, and offers once it has resolved
  given: {kaijus: [{left: symbiosis}, {left: digestion}, {}]}
  when: [{play: insane-gains, seat: 0}, {play: seismic-belch, seat: 1}, {answer: true}]
  then: {asked: 1, answers: [left, right, decline], city: 1, defenders: 1}

- name: insane gains counts only what the skill's own player dealt
  given: {kaijus: [{left: symbiosis}, {left: sports}, {}]}
  when: [{play: insane-gains, seat: 0}, {play: teammate-toss, seat: 1}, {answer: 2}]
  then: {kaijus: [{}, {flipped: []}, {damage: 1, flipped: []}]}

- name: seismic belch is two hits, each with its own modifiers
  given: {kaijus: [{left: hacking}, {left: digestion}, {}]}
  when: [{play: vulnerability-exploitation, seat: 0}, {play: seismic-belch, seat: 1}, {answer: true}]
  then: {city: 2, defenders: 1}

- name: hard to please ends the old sheet's passive and keeps dial and stacks
  given:
    kaijus: [{left: drama}, {damage: 3, dial: LLAAAL, left: brawling, sheet: lord-bonk}, {}, {}, {}]
  when:
    - {play: hard-to-please, seat: 0}
    - {answer: 1}
    - {answer: decline, seat: 1}
    - {refused: passive, seat: 1}
  then: {kaijus: [{}, {damage: 3, left: brawling, slots: ALLAAL}]}

- name: in an escalation the roller deals the damage
  given: {kaijus: [{left: intimidation, flipped: [left]}, {}, {left: drama}], dice: [3, 1]}
  when:
    - {play: temper-tantrum, seat: 2}
    - {answer: 1}
    - {play: violence-escalation, seat: 0}
    - {answer: 1}
    - {answer: city, seat: 1}
    - {answer: 0, seat: 1}
  then: {city: 6}

- name: an escalation goes on after a decline, and ends with the roll for six
  given: {kaijus: [{left: intimidation, flipped: [left]}, {}], dice: [2, 3, 4, 5, 6]}
  when:
    - {play: violence-escalation, seat: 0}
    - {answer: decline, seat: 1}
    - {answer: city, seat: 0}
    - {answer: city, seat: 1}
    - {answer: decline, seat: 0}
    - {answer: defenders, seat: 1}
  then: {city: 7, defenders: 6}

- name: an escalation ends when nobody can be picked
  given:
    kaijus: [{damage: 17, left: intimidation, flipped: [left]}, {}]
    city: 8
    champion_deck: [dreadnought-rex]
    dice: [2]
  when: [{play: violence-escalation, seat: 0}, {answer: city, seat: 1}]
  then: {tokens: 1, kaijus: [{stunned: true}, {damage: 3}]}

# Triggers and limits, at their edges

- name: a champion does not punish the overdrive that brings it in
  given: {kaijus: [{dial: OOOOOO, left: brawling}, {}], defenders: 9, champion_deck: [hall-monitor-9000]}
  when: [{play: big-stomp, seat: 0}, {answer: 1}]
  then: {kaijus: [{damage: 0}]}

- name: a trigger lapses if the skill destroys its source
  given: {kaijus: [{dial: OOOOOO, left: intimidation}, {}], tokens: 1, champions: [hall-monitor-9000]}
  when: [{play: assert-dominance, seat: 0}, {answer: hall-monitor-9000}]
  then: {kaijus: [{damage: 0}]}

- name: the order is asked for when a stun would cost an unleash
  given:
    kaijus: [{left: symbiosis}, {damage: 17, left: bureaucracy}, {}]
    tokens: 1
    champions: [porcupine-prime]
  when:
    - {play: insane-gains, seat: 0}
    - {play: creative-accounting, seat: 1}
    - {answer: 1, seat: 1}
    - {answer: left, seat: 1}
  then: {kaijus: [{}, {stunned: true, flipped: [left]}]}

- name: the order is asked for when an unknown champion will enter
  given:
    kaijus: [{dial: OOOOOO, left: brawling, sheet: the-committee}, {}]
    city: 9
    tokens: 1
    champions: [hall-monitor-9000]
    champion_deck: [megacolossus]
  when: [{play: big-stomp, seat: 0}]
  then: {asked: 0}

- name: the order is not asked for when either wins
  given:
    kaijus: [{dial: OOOOOO, left: brawling, sheet: the-committee}, {}]
    city: 9
    tokens: 3
    champions: [hall-monitor-9000]
  when: [{play: big-stomp, seat: 0}]
  then: {status: won}

- name: a pile of triggers that feed each other is cut short
  given:
    kaijus: [{left: brawling}, {}, {}, {}, {}]
    cards:
      big-stomp:
        effects:
          - op: each
            target: everyone
            then:
              - &pile
                op: lasting
                duration: this_turn
                rules: [&echo {rule: when, target: city, event: takes_damage, then: [{op: heal, target: city, amount: 1}, &tap {op: damage, target: city, amount: 1}]}, *echo, *echo, *echo]
              - *pile
              - *pile
              - *pile
          - *tap
  when: [{play: big-stomp, seat: 0}]
  then: {logged: cut_short, round: 1}

- name: the humans finish their turn after a looping plot device
  given:
    kaijus: [{}, {}]
    city_acts: {0: [plot]}
    defenders_acts: {0: [all1]}
    plot_deck: [budget]
    cards: {budget: {device: {name: Round and Round, effects: [*all, *all]}}}
  when: [{end_turn: true}]
  then: {logged: cut_short, round: 2, kaijus: [{damage: 1}, {damage: 1}]}

- name: an option that does more than destroy is offered with no champion in play
  given:
    kaijus: [{left: brawling}, {}]
    cards: {big-stomp: {effects: [{op: choose, optional: true, options: [{id: smash, then: [{op: destroy}, *tap]}]}]}}
  when: [{play: big-stomp, seat: 0}, {answer: smash}]
  then: {city: 1}

- name: no kaiju deals a plot card's damage even when it names one
  given:
    kaijus: [{left: drama}, {}]
    plot_deck: [budget]
    cards: {budget: {hole: {name: All Together, effects: [{op: each, target: everyone, then: [*tap]}]}}}
  when: [{play: temper-tantrum, seat: 0}, {draw: hole}]
  then: {city: 2}

- name: with entry damage off, the rest of an entry effect still happens
  given:
    kaijus: [{}, {}]
    entry_damage: false
    city: 9
    defenders: 3
    champion_deck: [megacolossus]
    cards: {megacolossus: {entry: [{op: damage, target: everyone, amount: 1}, {op: heal, target: defenders, amount: 2}]}}
  when: [{hit: city, amount: 1}]
  then: {defenders: 1, kaijus: [{damage: 0}, {damage: 0}]}
