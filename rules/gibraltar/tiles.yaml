# The rulebook gives how many of these tiles there are, and not what they show.
source: stand-in

action_tiles:
  GT1:
    set: advanced
    ends:
      - {color: green, do: place_boat()}
      - {color: white, do: urbanize(discount = 1)}
  GT2:
    set: advanced
    ends:
      - {color: wild, do: place_boat()}
      - {color: purple, do: energize(extra_electricity = 1)}
  GT3:
    set: advanced
    ends:
      - {color: green, do: place_boat()}
      - {color: purple, do: industrialize(worker_discount = 1)}
  GT4:
    set: advanced
    ends:
      - {color: orange, do: place_boat()}
      - {color: green, do: develop(discount = 1)}
