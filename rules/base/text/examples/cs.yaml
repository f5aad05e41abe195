text:
  cs:
    verbs:
      put.says: umístěte {piece:acc} do {city:gen}
      put_energized.says: umístěte {building:acc} do {city:gen} elektrifikovanou stranou nahoru
      put_nucleum.says: umístěte nukleum do {city:gen}
      put_tile.says: položte {tile:acc} jako svou železnici na {space:acc}
      put_line.says: dokončete svými destičkami trať {one} – {other}
      put_contract.says: položte {contract:acc} na svou desku hráče
      put_unlocked.says: na začátku odemkněte {technology:acc}
