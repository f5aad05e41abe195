text:
  pl:
    verbs:
      put.says: umieść {piece:acc} w {city:loc}
      put_energized.says: umieść {building:acc} w {city:loc}, stroną zasiloną do góry
      put_nucleum.says: umieść nucleum w {city:loc}
      put_tile.says: połóż {tile:acc} jako swoje tory na {space:loc}
      put_line.says: ukończ swoimi płytkami linię {one} – {other}
      put_contract.says: połóż {contract:acc} na swojej planszy gracza
      put_unlocked.says: odblokuj na początek {technology:acc}
