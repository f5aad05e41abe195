# Taking Contracts and fulfilling them.

kinds:
  tiers:
    noun: tier

  contracts:
    noun: contract
    starts_in: box
    back: [tier]
    fields:
      tier: tier
      group: number = 1    # one purple Contract of each group is in the game
      needs: condition
      reward: effect
    state: {fulfilled: flag}

  offer_slots:
    noun: offer_slot
    unprinted: [tier]
    fields: {tier: tier}

  contract_slots:
    noun: contract_slot
    per_player: true
    fields: {reward: effect}

tiers:
  initial: {}
  silver: {}
  gold: {}
  purple: {}

places:
  contract_stacks: {hidden: true}
  side_board: {}

offer_slots:
  offer_1: {tier: silver}
  offer_2: {tier: silver}
  offer_3: {tier: gold}
  offer_4: {tier: gold}

# From top to bottom.
contract_slots:
  slot_1: {reward: gain 2 thaler}
  slot_2: {reward: gain 1 worker}
  slot_3: {reward: gain 1 uranium}
  slot_4: {reward: gain 2 achievement}

nouns:
  available_contract: contract in my contract_slot or contract in side_board

adjectives:
  empty: {of: contract_slot, is: none(contract in it)}

events:
  take_contract: {takes: {contract: contract, slot: contract_slot}}
  fulfill: {takes: {contract: contract}}

procedures:
  contract_action:
    takes: {slot_rewards: number = 1}
    steps:
      contract: choose contract from contract in offer_slot
      slot: choose slot from my empty contract_slot
      take: take contract to slot
      reward: repeat slot_rewards do resolve slot.reward
      refill: refill_offer(); announce take_contract(contract, slot)

  fulfill_contract:
    ruling: You keep whatever the requirement counts, such as Achievements. A Purple Contract is not replaced.
    steps:
      contract: choose contract from available_contract where it.needs
      aside: take contract to player_board; set contract.fulfilled to true
      # Announced first, so that a Technology does not hear of the Contract that unlocks it.
      reward: announce fulfill(contract); resolve contract.reward

verbs:
  refill_offer:
    source: stand-in
    ruling: When one stack of Contracts runs out, the offer is refilled from the other.
    do: >
      for each slot from offer_slot do if none(contract in slot) then {
        let stack = contract in contract_stacks where it.tier is slot.tier;
        deal(1, if any(stack) then stack else contract in contract_stacks, slot)
      }
  slot_reward:
    takes: {times: number = 1}
    do: try { choose slot from my contract_slot; repeat times do resolve slot.reward }
  other_slot_reward:
    takes: {filled: contract_slot}
    do: try { choose slot from my contract_slot except filled; resolve slot.reward }
