# Every skill, in each of its versions. A dial of OOOOOO puts a kaiju in overdrive.

- name: balanced diet
  given: {kaijus: [{damage: 3, left: digestion}, {}]}
  when: [{play: balanced-diet, seat: 0}, {answer: 2}]
  then: {kaijus: [{damage: 1}]}

- name: balanced diet in overdrive unleashes even on an empty hand
  given: {kaijus: [{damage: 3, dial: OOOOOO, left: digestion}, {}]}
  when: [{play: balanced-diet, seat: 0}, {answer: 0}, {answer: left}]
  then: {kaijus: [{damage: 3, flipped: [left]}]}

- name: foul breath on a six may destroy instead
  given: {kaijus: [{left: digestion}, {}], tokens: 1, champions: [goliath-alpha], dice: [6]}
  when: [{play: foul-breath, seat: 0}, {answer: destroy}]
  then: {defenders: 0, champions: []}

- name: foul breath in overdrive, on a six with no champion
  given: {kaijus: [{dial: OOOOOO, left: digestion}, {}], dice: [6]}
  when: [{play: foul-breath, seat: 0}]
  then: {defenders: 3}

- name: swallow it whole clears the way to the city
  given: {kaijus: [{damage: 3, left: digestion, flipped: [left]}, {}], tokens: 1, champions: [goliath-alpha]}
  when: [{play: swallow-it-whole, seat: 0}, {answer: goliath-alpha}]
  then: {champions: [], city: 4, kaijus: [{damage: 1}]}

- name: comical dropkick misses on a three
  given: {kaijus: [{left: brawling}, {}], dice: [3]}
  when: [{play: comical-dropkick, seat: 0}]
  then: {defenders: 0}

- name: friendly headbutt in overdrive may destroy
  given: {kaijus: [{dial: OOOOOO, left: brawling}, {}], tokens: 2, champions: [goliath-alpha, megacolossus]}
  when: [{play: friendly-headbutt, seat: 0}, {answer: destroy}, {answer: megacolossus}]
  then: {champions: [goliath-alpha]}

- name: elbow drop from orbit
  given: {kaijus: [{left: brawling, flipped: [left]}, {}]}
  when: [{play: elbow-drop-from-orbit, seat: 0}]
  then: {defenders: 9, kaijus: [{damage: 2}]}

- name: hard to please in overdrive unleashes two
  given: {kaijus: [{dial: OOOOOO, left: drama}, {}]}
  when: [{play: hard-to-please, seat: 0}, {answer: both, seat: 1}]
  then: {kaijus: [{}, {flipped: [left, right]}]}

- name: temper tantrum in overdrive spares the friend
  given: {kaijus: [{dial: OOOOOO, left: drama}, {}]}
  when: [{play: temper-tantrum, seat: 0}, {hit: 1, amount: 1}]
  then: {kaijus: [{}, {damage: 1}]}

- name: retaliatory slap needs damage from the last human turn
  given: {kaijus: [{left: drama}, {}], tokens: 1, champions: [goliath-alpha], city_acts: {0: [all1]}}
  when:
    - {hit: 0, amount: 1}
    - {play: retaliatory-slap, seat: 0}
    - {end_turn: true}
    - {play: retaliatory-slap, seat: 0}
    - {answer: goliath-alpha}
  then: {round: 2, champions: []}

- name: retaliatory slap in overdrive needs no reason
  given: {kaijus: [{dial: OOOOOO, left: drama}, {}], tokens: 1, champions: [goliath-alpha]}
  when: [{play: retaliatory-slap, seat: 0}, {answer: goliath-alpha}]
  then: {champions: []}

- name: overlong death scene gives the others an extra turn
  given: {kaijus: [{left: drama, flipped: [left]}, {}]}
  when: [{play: overlong-death-scene, seat: 0}, {end_turn: true}]
  then: {round: 1, extra_turn: true, city: 3, kaijus: [{stunned: true}, {plays: 1}]}

- name: leech suck in overdrive
  given: {kaijus: [{dial: OOOOOO, left: symbiosis}, {damage: 5}]}
  when: [{play: leech-suck, seat: 0}]
  then: {kaijus: [{damage: 1}, {damage: 1}]}

- name: insane gains in overdrive unleashes two
  given: {kaijus: [{dial: OOOOOO, left: symbiosis}, {left: digestion}, {}], dice: [1]}
  when: [{play: insane-gains, seat: 0}, {play: foul-breath, seat: 1}, {answer: both}]
  then: {kaijus: [{}, {flipped: [left, right]}]}

- name: piggyback ride turns a friend's dial onto a skill and boosts it
  given: {kaijus: [{left: symbiosis}, {dial: LLAALL, left: brawling}, {}]}
  when:
    - {refused: big-stomp, seat: 1}
    - {play: piggyback-ride, seat: 0}
    - {answer: 1}
    - {answer: 1}
    - {play: big-stomp, seat: 1}
  then: {defenders: 3, kaijus: [{}, {position: 1}]}

- name: piggyback ride in overdrive
  given: {kaijus: [{dial: OOOOOO, left: symbiosis}, {left: brawling}]}
  when: [{play: piggyback-ride, seat: 0}, {answer: decline}, {play: big-stomp, seat: 1}]
  then: {defenders: 4}

- name: hive mind
  given: {kaijus: [{damage: 2, left: symbiosis, flipped: [left]}, {damage: 2}, {}]}
  when: [{play: hive-mind, seat: 0}]
  then: {kaijus: [{damage: 3, plays: 0}, {damage: 2, plays: 2}, {damage: 0, plays: 2}]}

- name: assert dominance destroys one
  given: {kaijus: [{left: intimidation}, {}], tokens: 2, champions: [goliath-alpha, megacolossus]}
  when: [{play: assert-dominance, seat: 0}, {answer: goliath-alpha}]
  then: {champions: [megacolossus]}

- name: browbeat in overdrive
  given: {kaijus: [{dial: OOOOOO, left: intimidation}, {}]}
  when: [{play: browbeat, seat: 0}]
  then: {kaijus: [{}, {plays: 3}]}

- name: dirty look in overdrive draws two holes
  given: {kaijus: [{damage: 2, dial: OOOOOO, left: intimidation}, {}], plot_deck: [reinforcements, secret-weapon]}
  when: [{play: dirty-look, seat: 0}]
  then: {city: 2, kaijus: [{damage: 1}], plot_bottom: [reinforcements, secret-weapon]}

- name: unethical hacking in overdrive reaches every other player, for this turn
  given: {kaijus: [{dial: OOOOOO, left: hacking}, {dial: LLLAAA}, {}]}
  when: [{play: unethical-hacking, seat: 0}]
  then: {kaijus: [{}, {slots: OOOOOO}, {slots: OOOOOO}]}

- name: vulnerability exploitation in overdrive ends with the turn
  given: {kaijus: [{dial: OOOOOO, left: hacking}, {}]}
  when: [{play: vulnerability-exploitation, seat: 0}, {hit: city, amount: 1}, {end_turn: true}, {hit: city, amount: 1}]
  then: {city: 4}

- name: emergency reboot heals but leaves a stun
  given: {kaijus: [{left: hacking}, {damage: 17}, {}]}
  when: [{hit: 1, amount: 1}, {play: emergency-reboot, seat: 0}, {answer: 1}]
  then: {kaijus: [{}, {damage: 9, stunned: true}]}

- name: the password was password doubles its own hit and the next
  given: {kaijus: [{left: hacking, flipped: [left]}, {}]}
  when: [{play: the-password-was-password, seat: 0}, {hit: city, amount: 2}]
  then: {city: 8}

- name: power ballad grows with the warm-up acts
  given: {kaijus: [{left: showbiz}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: power-ballad, seat: 0}]
  then: {city: 2}

- name: power ballad in overdrive
  given: {kaijus: [{dial: OOOOOO, left: showbiz}, {}]}
  when: [{play: power-ballad, seat: 0}]
  then: {city: 3}

- name: encore copies the last skill without its overdrive
  given: {kaijus: [{left: showbiz}, {dial: OOOOOO, left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: encore, seat: 0}]
  then: {defenders: 4}

- name: encore in overdrive copies the overdrive
  given: {kaijus: [{dial: OOOOOO, left: showbiz}, {left: brawling}, {}]}
  when: [{play: big-stomp, seat: 1}, {play: encore, seat: 0}]
  then: {defenders: 4}

- name: encore copies neither a back nor last turn's skill
  given: {kaijus: [{left: showbiz}, {left: brawling, right: hacking, flipped: [right]}, {}]}
  when:
    - {play: big-stomp, seat: 1}
    - {end_turn: true}
    - {play: the-password-was-password, seat: 1}
    - {play: encore, seat: 0}
  then: {defenders: 1, city: 4}

- name: stage dive
  given: {kaijus: [{left: showbiz}, {}]}
  when: [{play: stage-dive, seat: 0}, {answer: 1}]
  then: {defenders: 3, kaijus: [{damage: 0}, {damage: 1}]}

- name: stage dive in overdrive
  given: {kaijus: [{dial: OOOOOO, left: showbiz}, {}]}
  when: [{play: stage-dive, seat: 0}, {answer: 0}]
  then: {defenders: 5, kaijus: [{damage: 1}, {damage: 0}]}

- name: farewell tour counts each kaiju's form
  given: {kaijus: [{left: showbiz, flipped: [left]}, {damage: 6}, {damage: 12}]}
  when: [{play: farewell-tour, seat: 0}]
  then: {city: 8}

- name: ask for directions gets lost on a two
  given: {kaijus: [{left: tourism}, {}], defenders: 3, plot_deck: [reinforcements], dice: [2, 3]}
  when: [{play: ask-for-directions, seat: 0}, {end_turn: true}, {play: ask-for-directions, seat: 0}]
  then: {defenders: 1, city: 4}

- name: ask for directions in overdrive
  given: {kaijus: [{dial: OOOOOO, left: tourism}, {}], dice: [3]}
  when: [{play: ask-for-directions, seat: 0}]
  then: {city: 6}

- name: photobomb joins in every hit on the city this turn
  given: {kaijus: [{left: tourism}, {}]}
  when: [{play: photobomb, seat: 0}, {hit: city, amount: 3}, {end_turn: true}, {hit: city, amount: 1}]
  then: {city: 5, defenders: 2}

- name: photobomb in overdrive
  given: {kaijus: [{dial: OOOOOO, left: tourism}, {}]}
  when: [{play: photobomb, seat: 0}]
  then: {city: 1, defenders: 2}

- name: lost luggage trades a stack and plays on
  given: {kaijus: [{left: tourism, right: drama}, {}], skill_deck: [brawling]}
  when: [{play: lost-luggage, seat: 0}, {answer: right}, {play: big-stomp, seat: 0}]
  then: {defenders: 1, skill_bottom: [drama]}

- name: lost luggage in overdrive unleashes and plays on
  given: {kaijus: [{dial: OOOOOO, left: tourism}, {}], skill_deck: [brawling]}
  when: [{play: lost-luggage, seat: 0}, {answer: left}, {play: elbow-drop-from-orbit, seat: 0}]
  then: {defenders: 9}

- name: all-inclusive buffet
  given: {kaijus: [{damage: 2, left: tourism, flipped: [left]}, {damage: 1}]}
  when: [{play: all-inclusive-buffet, seat: 0}, {answer: 3}]
  then: {city: 7, kaijus: [{damage: 1}, {damage: 0}]}

- name: lightning rod answers each hit of the human turn, and no later one
  given: {kaijus: [{left: weather}, {}], city_acts: {0: [all1, all1]}}
  when: [{play: lightning-rod, seat: 0}, {end_turn: true}, {hit: 0, amount: 1}]
  then: {defenders: 4}

- name: lightning rod in overdrive
  given: {kaijus: [{dial: OOOOOO, left: weather}, {}]}
  when: [{play: lightning-rod, seat: 0}, {hit: 0, amount: 2}, {hit: 1, amount: 1}]
  then: {defenders: 3}

- name: gloomy forecast comes true once, next turn
  given: {kaijus: [{left: weather}, {}], city_acts: {0: [all1]}}
  when: [{play: gloomy-forecast, seat: 0}, {end_turn: true}, {end_turn: true}]
  then: {city: 3, kaijus: [{damage: 1}]}

- name: gloomy forecast in overdrive
  given: {kaijus: [{dial: OOOOOO, left: weather}, {}]}
  when: [{play: gloomy-forecast, seat: 0}, {end_turn: true}]
  then: {city: 5}

- name: pea-soup fog hides one kaiju from the humans
  given: {kaijus: [{left: weather}, {}], city_acts: {0: [all1]}}
  when: [{play: pea-soup-fog, seat: 0}, {answer: 0}, {end_turn: true}]
  then: {defenders: 1, kaijus: [{damage: 0}, {damage: 1}]}

- name: pea-soup fog in overdrive softens every hit
  given: {kaijus: [{dial: OOOOOO, left: weather}, {class: 3}], city_acts: {0: [all1, roll2]}, dice: [3]}
  when: [{play: pea-soup-fog, seat: 0}, {end_turn: true}]
  then: {defenders: 2, kaijus: [{damage: 0}, {damage: 1}]}

- name: perfect storm
  given: {kaijus: [{left: weather, flipped: [left]}, {threat: 4}], dice: [4]}
  when: [{play: perfect-storm, seat: 0}]
  then: {city: 5, defenders: 5, kaijus: [{damage: 0}, {damage: 1}]}

- name: wrong side of the bed counts the dial
  given: {kaijus: [{damage: 10, left: naptime}, {}]}
  when: [{play: wrong-side-of-the-bed, seat: 0}]
  then: {defenders: 4}

- name: wrong side of the bed in overdrive
  given: {kaijus: [{damage: 6, dial: OOOOOO, left: naptime}, {}]}
  when: [{play: wrong-side-of-the-bed, seat: 0}]
  then: {defenders: 2}

- name: sleepwalk goes wherever the die says
  given: {kaijus: [{left: naptime}, {}], dice: [4, 3]}
  when: [{play: sleepwalk, seat: 0}, {end_turn: true}, {play: sleepwalk, seat: 0}]
  then: {city: 3, defenders: 3, kaijus: [{damage: 1}]}

- name: sleepwalk in overdrive
  given: {kaijus: [{dial: OOOOOO, left: naptime}, {}], dice: [6]}
  when: [{play: sleepwalk, seat: 0}]
  then: {city: 5}

- name: face-plant costs the next turn
  given: {kaijus: [{damage: 3, left: naptime}, {}]}
  when: [{play: face-plant, seat: 0}, {end_turn: true}]
  then: {city: 4, kaijus: [{damage: 1, stunned: true}]}

- name: face-plant in overdrive is free to a kaiju immune to stun
  given: {kaijus: [{dial: OOOOOO, left: naptime, sheet: pterror}, {}]}
  when: [{play: face-plant, seat: 0}]
  then: {city: 7, kaijus: [{stunned: false}]}

- name: five more minutes
  given: {kaijus: [{left: naptime, flipped: [left]}, {}], city_acts: {0: [all1]}}
  when: [{play: five-more-minutes, seat: 0}, {end_turn: true}]
  then: {defenders: 2, kaijus: [{damage: 0}, {damage: 0}]}

- name: parking ticket fines each champion
  given: {kaijus: [{left: bureaucracy}, {}], tokens: 2, champions: [goliath-alpha, dreadnought-rex]}
  when: [{play: parking-ticket, seat: 0}]
  then: {defenders: 3}

- name: parking ticket in overdrive
  given: {kaijus: [{dial: OOOOOO, left: bureaucracy}, {}]}
  when: [{play: parking-ticket, seat: 0}]
  then: {defenders: 3}

- name: creative accounting moves damage across
  given: {kaijus: [{left: bureaucracy}, {}], city: 5}
  when: [{play: creative-accounting, seat: 0}]
  then: {city: 3, defenders: 4}

- name: creative accounting in overdrive is free while the city is at zero
  given: {kaijus: [{dial: OOOOOO, left: bureaucracy}, {}]}
  when: [{play: creative-accounting, seat: 0}]
  then: {city: 0, defenders: 6}

- name: demolition permit is valid next turn only
  given: {kaijus: [{left: bureaucracy}, {}]}
  when:
    - {play: demolition-permit, seat: 0}
    - {hit: city, amount: 1}
    - {end_turn: true}
    - {hit: city, amount: 1}
    - {end_turn: true}
    - {hit: city, amount: 1}
  then: {city: 5}

- name: demolition permit in overdrive doubles
  given: {kaijus: [{dial: OOOOOO, left: bureaucracy}, {}]}
  when: [{play: demolition-permit, seat: 0}, {end_turn: true}, {hit: city, amount: 3}]
  then: {city: 7}

- name: surprise audit counts the tokens
  given: {kaijus: [{left: bureaucracy, flipped: [left]}, {}], tokens: 2}
  when: [{play: surprise-audit, seat: 0}]
  then: {city: 6}

- name: surprise audit can shut champions down instead
  given:
    kaijus: [{left: bureaucracy, flipped: [left]}, {}]
    tokens: 2
    champions: [goliath-alpha, dreadnought-rex]
  when: [{play: surprise-audit, seat: 0}, {answer: champions}, {answer: goliath-alpha}]
  then: {champions: []}

- name: kick-off is for going first
  given: {kaijus: [{left: sports}, {left: brawling}, {}]}
  when:
    - {play: kick-off, seat: 0}
    - {end_turn: true}
    - {play: big-stomp, seat: 1}
    - {play: kick-off, seat: 0}
  then: {city: 4}

- name: kick-off in overdrive
  given: {kaijus: [{dial: OOOOOO, left: sports}, {}]}
  when: [{play: kick-off, seat: 0}]
  then: {city: 5}

- name: teammate toss uses the teammate's bonuses
  given: {kaijus: [{left: sports}, {damage: 5, sheet: wrecks}]}
  when: [{play: teammate-toss, seat: 0}]
  then: {defenders: 4, kaijus: [{}, {damage: 6}]}

- name: teammate toss in overdrive
  given: {kaijus: [{dial: OOOOOO, left: sports}, {}]}
  when: [{play: teammate-toss, seat: 0}]
  then: {defenders: 5, kaijus: [{}, {damage: 1}]}

- name: trick shot, in and out
  given: {kaijus: [{left: sports}, {}]}
  when: [{play: trick-shot, seat: 0}, {answer: true}, {end_turn: true}, {play: trick-shot, seat: 0}, {answer: false}]
  then: {city: 5}

- name: trick shot in overdrive unleashes
  given: {kaijus: [{dial: OOOOOO, left: sports}, {}]}
  when: [{play: trick-shot, seat: 0}, {answer: true}, {answer: right}]
  then: {city: 5, kaijus: [{flipped: [right]}]}

- name: stadium wave lets each kaiju join in
  given: {kaijus: [{left: sports, flipped: [left]}, {}, {}]}
  when:
    - {play: stadium-wave, seat: 0}
    - {answer: city, seat: 0}
    - {answer: decline, seat: 1}
    - {answer: defenders, seat: 2}
  then: {city: 3, defenders: 3, kaijus: [{damage: 1}, {damage: 0}, {damage: 1}]}
