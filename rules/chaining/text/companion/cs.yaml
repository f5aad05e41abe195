with:
  solo:
    text:
      cs:
        baron_rules.baron_chaining.companion:
          unless.baron_use.if: >-
            Byla to destička řetězení a vpravo od ní neležela blokace. Teď použije destičku, která tam ležela.
        procedures.baron_railway.companion:
          unless.conditions.require: Je to destička řetězení, která se nikdy nepokládá jako železnice.
