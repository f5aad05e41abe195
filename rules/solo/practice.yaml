# For scenarios. In a solo game the practice table's Baron is player_2, and his row holds only the stopblock.

add:
  procedures.practice_table.steps.barons: >
    each baron do {
      let block = stopblock;
      return row except block to box;
      set block.row_place to 1; put_marker(baron_first_marker)
    }

verbs:
  put_row:
    takes: {tiles: list of action_tile}
    do: for each tiles do join_row(it, stopblock.row_place)
  put_logic:
    takes: {card: logic_card}
    do: set current_logic to card
