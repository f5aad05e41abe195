text:
  cs:
    phrases:
      log:
        unseen: něco skrytého
