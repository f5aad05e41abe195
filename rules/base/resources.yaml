# What players gain and pay. Uranium converts to Workers, and Workers to Thaler.

settings:
  workers_per_player: 18

add:
  kinds.players.state.reserve: number

resources:
  thaler:
    converts_from: worker
    ruling: Resources are converted when a payment needs it, and only as many as it needs.
  worker:
    converts_from: uranium
    gain: >
      let hired = min(amount, me.reserve);
      add hired to me.worker; add -hired to me.reserve;
      gain (amount - hired) thaler
    spend: add -amount to me.worker; add amount to me.reserve
  uranium:
    amount: sum(my uranium_mine, it.stock)
    gain: store_uranium(amount)
    spend: take_uranium(my uranium_mine, amount)
  achievement: {}
  vp: {}

verbs:
  # Both ask for a Mine only where the answer matters.
  store_uranium:
    takes: {amount: number}
    do: >
      let room = sum(my uranium_mine, it.capacity - it.stock);
      if amount >= room then for each my uranium_mine do set it.stock to it.capacity
      else repeat amount do try {
        choose store from my uranium_mine where it.stock < it.capacity;
        add 1 to store.stock
      };
      gain (amount - room) worker
  take_uranium:
    takes: {mines: set of uranium_mine, amount: number}
    do: >
      if amount >= sum(mines, it.stock) then for each mines do set it.stock to 0
      else repeat amount do try {
        choose store from mines where it.stock > 0;
        add -1 to store.stock
      }
