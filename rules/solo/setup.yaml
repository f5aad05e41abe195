settings:
  baron_starting_thaler: 3
  baron_starting_workers: 3
  baron_extra_tiles: 2
  baron_first_marker: 1
  baron_stack_order: [1, 2, 4, 3]    # the levels of a stack of buildings, from the top

add:
  procedures.setup.steps.human_first: {after: first_player, do: if is_solo then set first_player to first(human)}
  procedures.setup.steps.barons: {after: experiments, do: each baron do set_up_baron()}

baron_rules:
  baron_setup:
    instead:
      equip_player: equip_baron()
      deal_initial_contract: pass
      pick_experiment: pass

procedures:
  set_up_baron:
    steps:
      experiment: >
        draw dealt from experiment where it.owner is nothing;
        set dealt.owner to me; announce take_experiment(dealt);
        for each (starting action_tile where it.experiment is dealt) do take_tile(it)
      row: >
        repeat baron_extra_tiles do { draw extra from advanced action_tile in box; take_tile(extra) };
        for each place from 1 to count(row) - 1 do {
          draw next from row except stopblock where it.row_place is 0; set next.row_place to place
        };
        set stopblock.row_place to count(row)
      marker: put_marker(baron_first_marker)
      building: place_starting_building()

verbs:
  equip_baron: set me.reserve to workers_per_player; gain baron_starting_thaler thaler, baron_starting_workers worker
  place_starting_building:
    ruling: If no unused Setup card will do, the used ones are drawn from again.
    do: >
      let cards = setup_card where any(starters_for(it.neutral));
      draw card from if any(cards in box) then cards in box else cards; move card to discards;
      draw building from starters_for(card.neutral) where lowest(it.need);
      try {
        choose site from plain_sites(building) in card.neutral by baron_urbanize_site;
        occupy(site, building); announce urbanize(building, card.neutral)
      }

functions:
  stack_tops: my spare urban_building where none(tiles_above(it))
  tiles_above:
    takes: {tile: urban_building}
    is: my spare urban_building where any(it.types and tile.types except government) and depth(it) < depth(tile)
  depth:
    takes: {tile: urban_building}
    is: sum((1 to count(baron_stack_order)) where item(baron_stack_order, it) is tile.level, it)
  plain_sites:
    takes: {building: urban_building}
    is: sites_suiting(building) and free urban_site except red urban_site
  starters_for:
    takes: {city: city}
    is: stack_tops where any(plain_sites(it) in city)
