# Thirty cards as a host would write them for friends, invented from the game's rules alone, before
# any look at what a card can say. They measure the card language, so never reword one to suit it.
skills:
  Designated Driver: If you have taken the least damage of anyone, every other player heals 2.
  Split the Bill: Pick another player. You each take 1 damage, then you each deal 2 to the city.
  Double or Nothing: Roll two dice. If they match, deal 8 to the city. Otherwise take 1 damage.
  Misery Loves Company: Deal 1 to the defenders for each kaiju that is charged or unstable.
  Hold My Drink: Take up to 3 damage, as much as you dare. Deal twice that to the defenders.
  Pub Quiz: Another player asks you a question. If you get it right, deal 4 to the city. If not, they deal 2 to it instead.
  Thrown Under the Bus: Vote on who was last to arrive. They take 2 damage and everyone else heals 1.
  Group Hug: You and the players on both sides of you heal 1. Any of you who is stunned stops being stunned.
  Power Nap: Heal 5. You can't act in the next kaiju turn.
  Last Orders: If the team needs just one more token, deal 5 to the city. Otherwise deal 1.
  Arm Wrestle: You and another player each roll. The higher roller deals their roll to the defenders. On a tie you both take 1 damage.
  Copy My Homework: Play one of another player's available skills as if it were yours.
  Fashionably Late: If everyone else has already played this turn, deal 4 to the city. Otherwise deal 1.
  Mum Friend: The most damaged kaiju heals 3.
  Spin the Bottle: A random player gains an extra play and takes 1 damage.
  Slow Cooker: Nothing happens now. At the start of the next kaiju turn, deal 5 to the city.
  Just One More Episode: Roll as often as you like, dealing 1 to the city each time. If you roll a 1, stop and you are stunned.
  It Gets Funnier: Deal damage to the city equal to the round number, at most 6.
  Noise Complaint: Deal 4 to the city. In the next human turn the city acts twice.
  Not It!: Until your next turn, whenever you take damage, the player on your right takes 1 too and you heal 1.
kaiju passives:
  Hangry: While you are unstable, your hits on the city deal 2 more.
  Sympathy Pains: Whenever a player next to you is stunned, you heal 2.
  Beginner's Luck: Whenever you roll a 1, roll again and use the new roll.
  Backseat Driver: Once a turn, you may give up your play to give another player an extra play and heal them 1.
champions:
  The Landlord: On entry, the kaiju with the highest threat takes 2 damage. Kaijus can't heal more than 1 at a time.
  The Neighbour Upstairs: On entry, vote on who is the loudest; they are stunned. Whenever a kaiju deals 4 or more damage in one hit, it takes 1 damage.
  The Health Inspector: On entry, each kaiju with a flipped stack takes 2 damage. At the end of each kaiju turn, every kaiju that played no skill takes 1 damage.
plot cards:
  Surge Pricing: "Device: each kaiju takes 1 damage for every two tokens the team holds. Hole: deal 2 to whichever of the city and the defenders is closer to its next token."
  Musical Chairs: "Device: everyone passes their left stack to the player on their left. Hole: everyone rolls, and whoever rolls their own class heals 3."
  The Wi-Fi Is Down: "Device: in the next kaiju turn, nobody can play skills from their right stack. Hole: champions' passives are off until the end of the next kaiju turn."

# The others are worked in scenarios/party_cards.yaml, under their names.
not automated:
  Copy My Homework: "`copy` repeats a skill that was played. No step offers the skills in a friend's hand."
  The Wi-Fi Is Down: No rule bans one stack, or switches off the champions' passives.
