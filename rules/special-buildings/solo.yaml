with:
  solo:
    settings:
      baron_special_price: 1

    functions:
      baron_specials:
        takes: {top: urban_building, free: condition}
        ruling: >
          For the Baron a Compound tile matches any type, and a free Urbanize waives the extra Thaler too.
          A special tile's lasting effect does not work for him, so neither SB11 nor SB13 is a Mine of his.
        is: >
          every special_building in urbanize_offer
          where top is tiles_to_swap_for(it) and any(baron_sites(it)) and count(my special_building) < urbanize_markers
          and (free or my thaler >= baron_action_price + baron_special_price)

    patch:
      kinds.special_buildings.active: my energized special_building where not is_baron
      functions.baron_tile_for.is: if any(baron_specials(top, free)) then first(baron_specials(top, free)) else top

    add:
      procedures.baron_urbanize.steps.swap:
        after: price
        do: >
          if building is not top and not free then pay baron_special_price thaler;
          if building is not top then { move top to discards; set top.owner to nothing; set building.owner to me }
      procedures.baron_urbanize.steps.refill: refill_urbanize_offer()
      procedures.baron_energize.steps.special: {after: flip, do: if building is special_building then gain building.need vp}
      priorities.baron_urbanize_site.prefer.special_site: {before: not_red, is: it.special_only}
      priorities.baron_energize_building.prefer.special: {after: own_government, is: it is my special_building}
