"""The Lab's trusted side: it plays a bot's commands by rules that the bot cannot touch.

It runs in a game's own worker, and is shipped apart from the rules, so that no game waits for it.
"""
