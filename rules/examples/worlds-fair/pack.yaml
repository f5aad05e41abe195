# An example of a whole fan expansion. None of it is part of the published game.
format: 1
id: worlds-fair
name: World's Fair
requires: [base]

resources:
  blueprint:

rules:
  drawing_office:
    after: {recharge: gain 1 blueprint}

# So that bots care for the Fair.
evaluation:
  fair: 3 * min(my blueprint, 4) + 10 * tiers(count(my invention), medal_counts, medal_vp) + 8 * count(my invention)

contracts:
  WF1:
    tier: silver
    needs: count(my invention) >= 2
    reward: gain 3 vp; unlock(1)
  WF2:
    tier: gold
    needs: count(my invention) >= 3 and any(my energized laboratory)
    reward: gain 6 vp, 2 blueprint

action_tiles:
  WFT1:
    set: basic
    ends:
      - {color: green, do: exhibit()}
      - {color: white, do: urbanize()}
  WFT2:
    set: basic
    ends:
      - {color: orange, do: exhibit()}
      - {color: purple, do: energize()}
  WFT3:
    set: advanced
    ends:
      - {color: wild, do: exhibit(discount = 1)}
      - {color: purple, do: industrialize()}
  WFT4:
    set: advanced
    ends:
      - {color: white, do: exhibit()}
      - {color: orange, do: gain 2 blueprint}
