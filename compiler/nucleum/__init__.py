"""The Nucleum Rules compiler. Its public surface is the `nucleum` command; `pipeline` shows the stages."""
