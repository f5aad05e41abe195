# For scenarios.

verbs:
  put_special:
    takes: {building: special_building, city: city}
    do: set building.owner to me; put(building, city)
  # Builds it where there is Coal, and energizes it for nothing.
  try_special:
    takes: {building: special_building}
    do: put_special(building, first(power_plant in first(coal_area).feeds)); try energize(extra_electricity = 12)
