with:
  solo:
    text:
      cs:
        baron_rules.baron_chaining.companion:
          unless.baron_use.if: >-
            Byla to destička řetězení a vpravo od ní neležela blokace. Teď použije destičku, která tam ležela.
