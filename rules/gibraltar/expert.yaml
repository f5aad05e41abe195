# The Even More Expert variant: the auction, and a draft of Initial Contracts.

options:
  even_more_expert: {default: false, fewest_players: 2}

places:
  contract_draft: {}

rules:
  expert_draft:
    modifies: {auction_is_held: even_more_expert}
    instead:
      deal_initial_contract: >
        if even_more_expert and auctioning then deal(1, initial contract in box, contract_draft)
        else deal_initial_contract()

add:
  procedures.setup.steps.draft: {after: experiments, do: draft_contracts()}
  chapters.variants.shows.2: options.even_more_expert

verbs:
  draft_contracts: >
    in reverse turn order each player do try {
      choose drafted from contract in contract_draft; choose slot from my empty contract_slot;
      take drafted to slot
    }
