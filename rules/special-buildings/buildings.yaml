# The rulebook gives each tile's reward and score. Its picture, with type, level and electricity, we lack.

special_buildings:
  SB1:
    level: 1
    types: [factory]
    price: 3
    need: 3
    reward: may industrialize(worker_discount = 1)
    points: 2
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB2:
    level: 4
    types: [factory]
    price: 6
    need: 10
    reward: advance(thaler_income, 4); earn_extra_turn()
    points: 9
    ruling: The extra turn comes as soon as the Energize action is over, before your tile's other action. It needs a free slot.
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB3:
    level: 1
    types: [residence]
    price: 3
    need: 2
    reward: gain 4 worker
    points: 3
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB4:
    level: 2
    types: [laboratory]
    price: 4
    need: 6
    reward: may develop(free = true)
    ruling: A free Develop action still takes two tiles at most.
    points: 4
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB5:
    level: 2
    compound: true
    price: 4
    need: 5
    reward: unlock(2); slot_reward()
    points: 5
    sources: {level: stand-in, compound: stand-in, price: stand-in, need: stand-in}
  SB6:
    level: 2
    types: [residence]
    price: 4
    need: 4
    reward: take_reward_tiles()
    points: 4
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB7:
    level: 4
    types: [residence]
    price: 6
    need: 8
    reward: advance(worker_income, 3); slot_reward(times = 3)
    points: 9
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB8:
    level: 3
    types: [laboratory]
    price: 5
    need: 9
    reward: repeat 2 do unlock(2)
    points: 5
    sources: {need: stand-in}
  SB9:
    level: 1
    compound: true
    price: 3
    need: 3
    reward: gain 4 thaler
    points: 4
    sources: {level: stand-in, compound: stand-in, price: stand-in, need: stand-in}
  SB10:
    level: 3
    types: [residence]
    price: 5
    need: 6
    reward: advance(vp_income, 4)
    points: count(energized building in network_around(this))
    ruling: SB10, SB14 and SB16 count buildings of any owner, as Government Buildings do.
    sources: {level: stand-in, types: stand-in, need: stand-in}
  SB11:
    level: 2
    types: [factory]
    price: 4
    need: 5
    reward: advance(thaler_income, 1)
    points: 4
    modifies:
      coal_supply: if this.city is reach(plant, fuel_links) then 1 else 0
      mine: this where coal_mines_count
    ruling: The free Coal starts in this building's city, and cannot be saved up.
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB12:
    level: 1
    types: [laboratory]
    price: 3
    need: 3
    reward: gain 4 achievement
    points: 2
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB13:
    level: 3
    types: [factory]
    price: 5
    need: 7
    reward: advance_any(2); open_as_mine(this)
    points: 4
    capacity: 3
    modifies: {uranium_mine: this}
    ruling: It counts itself among your Uranium Mines for that Uranium, and stays an Urban Building.
    sources: {level: stand-in, types: stand-in, need: stand-in}
  SB14:
    level: 4
    types: [laboratory]
    price: 6
    need: 12
    reward: advance_any(2)
    points: count(special_building in network_around(this))
    sources: {level: stand-in, types: stand-in, price: stand-in, need: stand-in}
  SB15:
    level: 3
    compound: true
    price: 5
    need: 7
    reward: advance_any(2)
    points: 2 * count(my high_level urban_building)
    sources: {level: stand-in, compound: stand-in, need: stand-in}
  SB16:
    level: 4
    types: [government]
    compound: true
    price: 6
    need: 10
    reward: advance_any(3)
    points: 4 * count(government_building in network_around(this))
    sources: {level: stand-in, compound: stand-in, price: stand-in, need: stand-in}
