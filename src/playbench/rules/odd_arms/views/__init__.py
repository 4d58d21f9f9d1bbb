"""What pages, bots and results are told of a run. Nothing here changes one."""
