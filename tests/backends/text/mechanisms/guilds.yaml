format: 1
id: guilds
name: Guilds
requires: [base]

kinds:
  guilds:
    noun: guild
    fields: {dues: number, perk: effect}
  envoys:
    noun: envoy
    per_player: true
    starts_in: player_board
guilds:
  masons: {name: Masons, dues: 2, perk: may urbanize(discount = 2)}
  miners: {name: Miners, dues: 1, perk: "gain min(3, count(my mine)) uranium"}
envoys:
  own_envoy: {copies: 3}
procedures:
  lobby:
    steps:
      envoy: require any(my envoy in player_board); choose sent from my envoy in player_board
      guild: choose guild from guild where none(my envoy in it)
      dues: let rivals = count(rival envoy in guild); pay (guild.dues + rivals) thaler
      join: move sent to guild; resolve guild.perk
decisions:
  petition:
    name: Petition
    options:
      lobby: lobby()
      recall: choose back from my envoy in guild; move back to player_board; gain 1 worker
      bribe: pay 3 thaler; choose victim from player where it is not me; as victim do { lose 1 vp; gain 2 thaler }
contract_slots:
  guild_slot: {reward: may petition()}
rules:
  guild_honours:
    scores: 3 * count(guild holding my envoy) + (if all(guild, any(my envoy in it)) then 5 else 0)
