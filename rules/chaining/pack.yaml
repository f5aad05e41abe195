# Shared by the packs that bring Chaining tiles.
format: 1
id: chaining
name: Chaining tiles
requires: [base]
source: rulebook
supporting: true

add:
  kinds.action_tiles.fields.chaining: flag
  procedures.play_tile.steps.chain: {after: act, do: if tile.chaining then may play_on_top()}

patch:
  adjectives.layable.is: not it.never_railway and not it.chaining

verbs:
  play_on_top:
    ruling: Playing a tile on top of a Chaining tile is optional. The pair fills one slot, and both return on Recharge.
    do: >
      choose top from action_tile in hand except chaining action_tile;
      move top to player_board; announce play_tile(top); use_tile(visible_ends(top))

symbols:
  verbs.play_on_top: chaining
