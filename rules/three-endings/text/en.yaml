text:
  en:
    values:
      conditions_to_end.says: the number of end conditions needed
